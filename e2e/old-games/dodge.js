// A rock falls on the middle lane within two seconds, and the car must be elsewhere by then.

const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const dodge = (window.dodge = { lane: 1, rock: 0, rockLane: 1, score: 0, isOver: false, frames: 0 });
let last = Date.now();

document.onkeydown = ({ keyCode }) => {
  if (keyCode === 37 || keyCode === 39) dodge.lane = Math.max(0, Math.min(2, dodge.lane + keyCode - 38));
  if (keyCode === 82 && dodge.isOver) Object.assign(dodge, { lane: 1, rock: 0, rockLane: 1, score: 0, isOver: false });
};

(function frame() {
  const now = new Date().getTime();
  if (!dodge.isOver) dodge.rock += (now - last) / 2000;
  last = now;
  dodge.frames += 1;
  if (dodge.rock >= 1 && dodge.lane === dodge.rockLane) dodge.isOver = true;
  else if (dodge.rock >= 1) Object.assign(dodge, { rock: 0, rockLane: dodge.lane, score: dodge.score + 1 });
  document.querySelector("#score").textContent = `Score ${dodge.score}`;
  document.querySelector("#over").style.opacity = dodge.isOver ? 1 : 0;

  const width = canvas.width / 3;
  pen.fillStyle = "#456";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#ccc";
  pen.fillRect((dodge.rockLane + 0.4) * width, dodge.rock * (canvas.height - 40), width / 5, 30);
  pen.fillStyle = "#e55";
  pen.fillRect((dodge.lane + 0.35) * width, canvas.height - 40, width * 0.3, 40);
  requestAnimationFrame(frame);
})();
