// Save it as bot.js, and run: blackjack simulate --bot "exec:node bot.js"
const lines = require("readline").createInterface({ input: process.stdin });

lines.on("line", (line) => {
  const { ask, view } = JSON.parse(line);
  if (ask === "bet") console.log(100);
  if (ask === "insure") console.log("no");
  if (ask === "play") {
    const limit = /^[2-6]/.test(view.upcard) ? 12 : 17;
    console.log(view.hand.total < limit && view.legal.includes("hit") ? "hit" : "stand");
  }
});
