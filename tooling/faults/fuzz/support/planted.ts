/** Each goes wrong in its own way, but only on an input that a mutation has put a NUL into. */
const planted = (fault) => ({ throws: 'PlantedError', parse: (input) => input.includes(0) && fault() });

export const parsers = {
  throws: planted(() => JSON.parse('{')),
  spins: planted(() => /(a+)+b/.test('a'.repeat(100))),
  hoards: planted(() => {
    for (const hoard = []; ;) hoard.push(Array(100_000).fill(0));
  }),
};
