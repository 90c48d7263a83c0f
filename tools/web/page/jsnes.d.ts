// As much of jsnes.min.js as the page uses. The package's own types leave out the chips.
declare namespace jsnes {
  class NES {
    constructor(options: {
      sampleRate: number;
      onFrame: (pixels: Uint32Array) => void;
      onAudioSample: (left: number, right: number) => void;
      onBatteryRamWrite: (address: number) => void;
    });
    cpu: { mem: Uint8Array };
    ppu: { clipToTvSize: boolean; palTable: { curTable: Uint32Array; makeTables(): void } };
    mmap: { write: (address: number, value: number) => void; joy1Read: () => number; joy2Read: () => number };
    loadROM(image: Uint8Array): void;
    frame(): void;
  }
}
