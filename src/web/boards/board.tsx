import type { JSX } from 'preact';
import type { Scene } from '../worker/scenes.js';
import { DivisorBoard } from './divisor.js';
import { Graph, Heaps, Row } from './shapes.js';
import { VowelsBoard } from './vowels.js';

interface BoardProps {
  readonly scene: Scene;
  /** Leave out whatever gives away who wins. */
  readonly plain?: boolean;
  /** The moves are offered beside the board, which need not list them. */
  readonly choosing?: boolean;
}

export function Board({ scene, plain = false, choosing = false }: BoardProps): JSX.Element {
  if (scene.kind === 'divisor') return <DivisorBoard scene={scene} plain={plain} choosing={choosing} />;
  if (scene.kind === 'vowels') return <VowelsBoard text={scene.text} deleted={plain ? undefined : scene.deleted} />;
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
