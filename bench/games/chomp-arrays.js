// Chomp with its moves as one array, which is quicker than the generator in examples/chomp.js.
export default {
  input: { rows: { type: 'int', min: 1 }, columns: { type: 'int', min: 1 } },
  start: (rows, columns) => Array(rows).fill(columns),
  moves(bar) {
    const bites = [];
    for (let row = 0; row < bar.length; row++) {
      for (let column = row === 0 ? 1 : 0; column < bar[row]; column++) {
        const bitten = bar.slice();
        for (let below = row; below < bar.length && bar[below] > column; below++) bitten[below] = column;
        bites.push(bitten);
      }
    }
    return bites;
  },
};
