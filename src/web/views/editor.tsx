// CodeMirror. It is large, so only the views that are fetched on demand import it.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface EditorProps {
  readonly label: string;
  readonly text: string;
  set(text: string): void;
  run(): void;
}

/** Tab is left to move the focus, so that the editor is no trap for the keyboard. */
export function Editor(props: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const run = (): boolean => {
      latest.current.run();
      return true;
    };
    view.current = new EditorView({
      parent: parent.current as HTMLElement,
      doc: props.text,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        javascript({ typescript: true }),
        syntaxHighlighting(classHighlighter),
        keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': props.label }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== latest.current.text) latest.current.set(state.doc.toString());
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);
  // A text from outside, such as an example, goes in as an edit, so Undo brings the old one back.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== props.text)
      view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: props.text } });
  }, [props.text]);
  return <div class="editor" ref={parent} />;
}

export const Unsaved = (): JSX.Element => (
  <p class="muted">This browser’s storage is full or blocked, so the draft will be gone after a reload.</p>
);
