// The console's picture, as large as fits with each pixel a whole number of the display's.

const WIDTH = 256;
const HEIGHT = 224;
const HIDDEN_LINES = 8; // above and below, on any television
const OPAQUE = 0xff000000;

export class Picture {
  #image = new ImageData(WIDTH, HEIGHT);
  #words = new Uint32Array(this.#image.data.buffer);
  #context;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} room what it must fit in
   */
  constructor(canvas, room) {
    canvas.width = WIDTH;
    canvas.height = HEIGHT;
    this.#context = canvas.getContext("2d", { alpha: false });
    const fit = () => {
      const most = Math.min(room.clientWidth / WIDTH, room.clientHeight / HEIGHT);
      const scale = Math.max(1, Math.floor(most * devicePixelRatio)) / devicePixelRatio;
      canvas.style.width = `${WIDTH * scale}px`;
      canvas.style.height = `${HEIGHT * scale}px`;
    };
    new ResizeObserver(fit).observe(room);
    addEventListener("resize", fit); // also a change of zoom or of display
  }

  /** @param {Uint32Array} pixels */
  show(pixels) {
    const words = this.#words;
    for (let at = 0; at < words.length; ++at) words[at] = OPAQUE | pixels[at + HIDDEN_LINES * WIDTH];
    this.#context?.putImageData(this.#image, 0, 0);
  }
}
