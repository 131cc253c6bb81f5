export async function demo(load) {
  const kadi = await load();
  const firstChain = async (text) => (await kadi.resolve(text)).chains[0].mentions.map((m) => m.text).join("=");
  const text = "Anna slept. She was tired.";
  const parts = [
    await firstChain(text),
    await firstChain("मीना ने दिल्ली में घर खरीदा। वह वहाँ रहती है।"),
    await kadi.resolve(text, { beam: 1000 }).catch((error) => error.code),
    (await kadi.rewrite(text)).text,
  ];
  kadi.dispose();
  document.querySelector("output").textContent = parts.join("; ");
}
