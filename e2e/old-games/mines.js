// Minesweeper's bare bones, which makes its table afresh after every click.

const cells = (window.cells = Array(20).fill("closed"));
const mines = [3, 11];

function show() {
  const table = document.querySelector("table");
  table.innerHTML = "";
  for (let row = 0; row < 4; row++) {
    const line = table.insertRow();
    for (let place = row * 5; place < row * 5 + 5; place++) {
      const cell = Object.assign(line.insertCell(), { className: cells[place] });
      if (cells[place] === "open") cell.textContent = mines.includes(place) ? "<b>Mine" : "0";
      cell.oncontextmenu = () => false;
      cell.onmouseup = ({ button }) => {
        cells[place] = button === 2 ? "flagged" : "open";
        show();
      };
    }
  }
}

show();
