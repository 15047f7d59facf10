// Unpacks one version of a problem. practice/packing.py says how they are packed.

async function unpacked(chunks, version) {
  const [problem, ...parts] = await Promise.all(chunks.map((chunk) => unpackedChunk(chunk, version)));
  return { ...problem, parts: parts.filter(Boolean) };
}

async function unpackedChunk({ opening, endings }, version) {
  const bytes = Uint8Array.from(atob(opening) + atob(endings[version]), (one) => one.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  const lines = await new Response(stream).text();
  return JSON.parse(lines.slice(lines.indexOf("\n") + 1));
}
