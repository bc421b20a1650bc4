/** A Markdown statement as the plain LaTeX that judges' statement classes accept. */
import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';

const SPECIAL: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // After `\item` or `\\`, a bare bracket would open an argument.
  '[': '{[}',
  '-': '-{}',
};

export function escapeLatex(text: string): string {
  return text.replace(/[\\~^<>|[#$%&_{}]|-(?=-)/g, (character) => SPECIAL[character] ?? `\\${character}`);
}

function environment(name: string, body: string, argument: string = ''): string {
  return `\\begin{${name}}${argument}\n${body.trimEnd()}\n\\end{${name}}\n\n`;
}

function table({ header, rows }: Tokens.Table): string {
  const line = (cells: readonly Tokens.TableCell[]): string =>
    `${cells.map(({ tokens }) => all(tokens)).join(' & ')} \\\\\n`;
  return environment(
    'tabular',
    `${line(header)}\\hline\n${rows.map(line).join('')}`,
    `{${'l'.repeat(header.length)}}`,
  );
}

function one(token: MarkedToken): string {
  switch (token.type) {
    case 'heading':
      return `\\${token.depth <= 2 ? 'section' : 'subsection'}*{${all(token.tokens)}}\n\n`;
    case 'paragraph':
      return `${all(token.tokens)}\n\n`;
    case 'list': {
      const items = token.items.map(({ tokens }) => `\\item ${all(tokens).trimEnd()}\n`);
      return environment(token.ordered ? 'enumerate' : 'itemize', items.join(''));
    }
    case 'blockquote':
      return environment('quote', all(token.tokens));
    case 'code':
      return environment('verbatim', token.text);
    case 'table':
      return table(token);
    case 'strong':
      return `\\textbf{${all(token.tokens)}}`;
    case 'em':
      return `\\emph{${all(token.tokens)}}`;
    case 'codespan':
      return `\\texttt{${escapeLatex(token.text)}}`;
    case 'br':
      return '\\\\\n';
    default:
      if ('tokens' in token && token.tokens) return all(token.tokens);
      return 'text' in token ? escapeLatex(token.text) : '';
  }
}

function all(tokens: readonly Token[]): string {
  return tokens.map((token) => one(token as MarkedToken)).join('');
}

export function toLatex(markdown: string): string {
  return `${all(lexer(markdown)).trimEnd()}\n`;
}
