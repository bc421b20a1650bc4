/** What a reader sees of a page, with one space for each run of tags and blanks. */
export const wordsOf = (html) =>
  html
    .replace(/<(style|script).*?<\/\1>/gs, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');
