// Late enough not to hold up the first frame.
const spareDelay = 500;

/**
 * A binary that outlives a trap. A trap may leave an instance's memory in any state, so a spare takes its place and the
 * call is made again. Nothing is lost, since all state is kept outside. A call that traps twice throws.
 */
export async function mending<Binary extends object>(make: () => Promise<Binary>): Promise<Binary> {
  let current: Binary = await make();
  let spare: Binary | undefined;
  let spoilt = false;
  const prepare = async (): Promise<void> => {
    const fresh = await make().catch(() => undefined);
    if (!fresh) return;
    if (spoilt) current = fresh;
    else spare = fresh;
    if (spoilt) setTimeout(prepare);
    spoilt = false;
  };
  setTimeout(prepare, spareDelay);

  const call = (name: keyof Binary, values: unknown[]): unknown => {
    try {
      return (current[name] as (...values: unknown[]) => unknown)(...values);
    } catch (error) {
      spoilt = !spare;
      if (!spare) throw error;
      [current, spare] = [spare, undefined];
      void prepare();
      return call(name, values);
    }
  };
  return new Proxy({} as Binary, {
    get(_, key) {
      const name = key as keyof Binary;
      return typeof current[name] === 'function' ? (...values: unknown[]) => call(name, values) : current[name];
    },
  });
}
