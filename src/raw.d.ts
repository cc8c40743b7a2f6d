/** A file's text. */
declare module '*?raw' {
  const text: string;
  export default text;
}

declare module 'lodash';
