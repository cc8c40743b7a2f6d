import type { JSX } from 'preact';
import type { Scene } from '../worker/scenes.js';
import { Graph, Heaps, Row } from './shapes.js';
import { NumberStrip } from './strip.js';
import { Word } from './word.js';

interface BoardProps {
  readonly scene: Scene;
  /** Leave out whatever gives away who wins. */
  readonly plain?: boolean;
  /** The moves are offered beside the board, which need not list them. */
  readonly choosing?: boolean;
}

export function Board({ scene, plain = false, choosing = false }: BoardProps): JSX.Element {
  if (scene.kind === 'strip') return <NumberStrip board={scene} plain={plain} choosing={choosing} />;
  if (scene.kind === 'word') return <Word board={scene} plain={plain} />;
  return (
    <figure class="board">
      <div role="img" aria-label={scene.label}>
        {scene.kind === 'heaps' && <Heaps heaps={scene.heaps} />}
        {scene.kind === 'row' && <Row values={scene.values} />}
        {scene.kind === 'letters' && <Row values={[...scene.text]} />}
        {scene.kind === 'graph' && <Graph edges={scene.edges} tokens={scene.tokens} />}
        {scene.kind === 'text' && <code>{scene.text}</code>}
      </div>
      {scene.caption && <figcaption>{scene.caption}</figcaption>}
    </figure>
  );
}
