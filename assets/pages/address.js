// Keeps the reader's place in the page's address, so that reloading, Back and shared links find it.

const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** A field that is null is taken out. With `isNewEntry`, the browser's Back returns to the address before. */
function writeAddress(fields, isNewEntry = false) {
  const kept = Object.entries({ ...readAddress(), ...fields }).filter(([, value]) => value !== null);
  const address = `#${new URLSearchParams(kept)}`;
  if (isNewEntry) history.pushState({ hasEntryBefore: true }, "", address);
  else history.replaceState(history.state, "", address);
}
