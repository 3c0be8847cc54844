// Prints what LiveSplit's own parser finds in a splits file: node read_lss.js MODULES FILE
const [modules, file] = process.argv.slice(2);
const GAME_TIME = 1;
const core = require(`${modules}/livesplit-core`);

const parsed = core.Run.parseArray(new Int8Array(require("fs").readFileSync(file)), "", false);
if (!parsed.parsedSuccessfully()) throw new Error("LiveSplit cannot read the file");
const timer = parsed.timerKind();
const run = parsed.unwrap();
const seconds = (span) => (span ? span.totalSeconds() : null);
const range = (length) => [...Array(length).keys()];

function history(segment) {
  const times = {};
  const entries = segment.segmentHistory().iter();
  for (let entry = entries.next(); entry; entry = entries.next()) {
    times[entry.index()] = seconds(entry.time().gameTime());
  }
  return times;
}

console.log(JSON.stringify({
  timer,
  game: run.gameName(),
  category: run.categoryName(),
  count: run.attemptCount(),
  sum_of_best: seconds(core.Analysis.calculateSumOfBest(run, false, false, GAME_TIME)),
  attempts: range(run.attemptHistoryLen()).map((n) => run.attemptHistoryIndex(n)).map((attempt) => ({
    game: seconds(attempt.time().gameTime()),
    real: seconds(attempt.time().realTime()),
    started: attempt.started()?.toRfc3339() ?? null,
  })),
  segments: range(run.len()).map((n) => run.segment(n)).map((segment) => ({
    name: segment.name(),
    best_split: seconds(segment.personalBestSplitTime().gameTime()),
    best_segment: seconds(segment.bestSegmentTime().gameTime()),
    history: history(segment),
  })),
}));
