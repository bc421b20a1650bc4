# Where the mistakes of the wrong samples lie, model-labelled. Each text is on a line that would have to change, or
# after which a line is missing. A task that is not written, or that has the wrong algorithm, has no one line.
insects/wrong/java: [{ at: ["step == 1 && insects"] }]
insects/wrong/javascript: [{ at: ["x < 0 || y < 0"] }]
insects/wrong/python: [{ at: ["else:", "del board[start]"] }]
heroes/wrong/java-classes:
  - { task: preset, at: ["random.nextInt(3)"] }
  - { task: targets, at: ["                .toList();\n    }"] }
  - { task: path, at: ["unit != targetUnit"] }
  - { task: battle, at: ["target.isAlive()"] }
heroes/wrong/javascript:
  - { task: preset, at: ["${type} 1"] }
  - { task: targets, at: ["endsWith(' alive')"] }
heroes/wrong/python:
  - { task: preset, at: ["min(12,"] }
  - { task: targets, at: ["(x + 1, y) not in"] }
  - { task: path, at: ["seen = {unit"] }
  - { task: battle, at: ["queues = [", "for name in [queue"] }
maze/wrong/javascript: [{ task: dfs, at: ["list.shift()"] }]
maze/wrong/python: [{ task: astar, at: ["near not in routes"] }]
dungeon/wrong/javascript:
  - { task: sight, at: ["=== '0'"] }
  - { task: breadcrumbs, at: ["trail.indexOf("] }
dungeon/wrong/python: [{ task: genetic, at: ["father[:cut]"] }]
huluwa/wrong/java: [{ at: ["for (int y = to.y", "for (int x = to.x"] }]
huluwa/wrong/javascript: [{ at: ["const luck", "luck < risk"] }]
