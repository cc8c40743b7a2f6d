import { grouped } from '../../common/text.js';
import type { Formula } from '../../discover/by-formula.js';
import { formulaFor } from '../../discover/by-formula.js';
import { discoverGame } from '../../discover/discover.js';
import type { GrundyPattern } from '../../discover/grundy.js';
import { extentOf } from '../../prove/prover.js';
import { badUsage, hasCode } from '../../rules/errors.js';
import type { Game } from '../../rules/game.js';
import { slipsInPlay } from '../../solve/slips.js';
import { type Call, type Command, noMoreWords } from '../arguments.js';
import { CONTEST_FLAGS } from '../contest.js';
import { gameOfCall } from '../game.js';
import { heading, indented, wrapped } from '../layout.js';
import { checkOptions, PROOF_FLAGS, printGrounds, saveObligations } from '../proofs.js';
import { print, printJson, showProgress, styled, warn } from '../terminal.js';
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

/** For `solve --formula`. Says so if there is none. */
export async function formulaOfCall(game: Game, call: Call): Promise<Formula | undefined> {
  if (call.flags.full || call.flags.search)
    throw badUsage('--formula does not search, so it takes neither --full nor --search.');
  showProgress('Looking for a formula. Ctrl-C stops.');
  const formula = await formulaFor(game, checkOptions(call), { onlyAnswers: Boolean(call.flags.answer) });
  if (!formula)
    warn(`No formula was found, so nothing was answered. "whowins discover ${game.name}" shows what was learned.`);
  return formula;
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
  flags: { ...PROOF_FLAGS, ...CONTEST_FLAGS },
  examples: ['whowins discover divisor', 'whowins discover wythoff', 'whowins discover ./my-game.js --smt proof.smt2'],
  run,
};
