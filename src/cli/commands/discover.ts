import { grouped } from '../../common/text.js';
import { discoverGame } from '../../discover/discover.js';
import type { GrundyPattern } from '../../discover/grundy.js';
import { extentOf } from '../../prove/prover.js';
import { hasCode } from '../../rules/errors.js';
import type { Game } from '../../rules/game.js';
import { slipsInPlay } from '../../solve/slips.js';
import { type Call, type Command, noMoreWords } from '../arguments.js';
import { gameOfCall } from '../game.js';
import { heading, indented, wrapped } from '../layout.js';
import { checkOptions, PROOF_FLAGS, printGrounds, saveObligations } from '../proofs.js';
import { print, printJson, showProgress, styled } from '../terminal.js';
import { printTable } from './table.js';

function printGrundy({ pattern, from, values, testedTo }: GrundyPattern): void {
  const found = pattern
    ? `Pattern, tested up to ${grouped(testedTo)}: ${pattern}`
    : `No pattern was found up to ${grouped(testedTo)}.`;
  print(
    [
      '',
      heading('Grundy values'),
      ...indented([...wrapped(`From ${from}: ${values.join(' ')} …`), ...wrapped(found)]),
    ].join('\n'),
  );
}

/** As much of the table as comes quickly. */
function printFirst(game: Game, { words }: Call): void {
  try {
    printTable(game, { words, flags: { 'max-seconds': '1' } });
  } catch (error) {
    if (!hasCode(error, 'LIMIT_REACHED')) throw error;
    print('(Some of them are out of reach.)');
  }
}

async function run(call: Call): Promise<number> {
  const options = checkOptions(call);
  const game = await gameOfCall(call, slipsInPlay);
  noMoreWords(call, 1, command.usage);
  showProgress('Looking for a formula. Ctrl-C stops.');
  const { result, statement } = await discoverGame(game, options);
  const { proof, formula, code, grundy } = result;
  if (call.flags.json) printJson(result);
  else {
    if (statement && code) {
      const verdict = proof
        ? `${styled('green', styled('bold', 'Proved'))} ${extentOf(proof)}.`
        : `${styled('yellow', styled('bold', 'Tested'))}, not proved.`;
      print(`${verdict} ${statement.lead}`);
      print(indented(statement.lines).join('\n'));
      print(['', heading('Code'), ...indented(code.split('\n'))].join('\n'));
    } else {
      print(`${styled('bold', 'No formula found')} that holds up on larger inputs. These are the first positions:\n`);
      printFirst(game, call);
    }
    if (grundy) printGrundy(grundy);
    printGrounds(result, call);
  }
  saveObligations(result, call);
  return formula ? 0 : 1;
}

export const command: Command = {
  usage: 'discover GAME [FLAGS]',
  about:
    'It uses only the rules, also for a built-in game. The result is "proved" for every input, "tested" on the inputs that it names, or "none".',
  flags: PROOF_FLAGS,
  examples: ['whowins discover divisor', 'whowins discover wythoff', 'whowins discover ./my-game.js --smt proof.smt2'],
  run,
};
