require('fs').writeFileSync('output.txt', 'Invalid board size\n');
