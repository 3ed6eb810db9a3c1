import type { Hearing } from './ear.ts';

/** The time that a loop takes to follow its source, and to come and go. */
const GLIDE_SECONDS = 0.06;

/** One sound's way to the speakers: dulled, turned down, and set to one side. */
export class Channel {
  private readonly filter: BiquadFilterNode;
  private readonly level: GainNode;
  private readonly panner: StereoPannerNode;
  private source?: AudioBufferSourceNode;

  constructor(private readonly bus: AudioNode) {
    this.filter = new BiquadFilterNode(bus.context, { Q: -3 });
    this.level = new GainNode(bus.context, { gain: 0 });
    this.panner = new StereoPannerNode(bus.context);
    this.filter.connect(this.level).connect(this.panner).connect(bus);
  }

  /** Plays a sound once, in place of whatever it was playing. */
  strike(buffer: AudioBuffer, { loudness, pan, highestHertz, rate }: Hearing, time: number): void {
    this.level.gain.setValueAtTime(loudness, time);
    this.panner.pan.setValueAtTime(pan, time);
    this.filter.frequency.setValueAtTime(this.playable(highestHertz), time);
    this.replaceSource({ buffer, playbackRate: rate }, time).start(time);
  }

  /** It starts anywhere in the loop, so that two engines never beat in step, and is silent until `glide`. */
  loop(buffer: AudioBuffer, rate: number, time: number): void {
    this.level.gain.setValueAtTime(0, time);
    this.replaceSource({ buffer, playbackRate: rate, loop: true }, time).start(
      time,
      Math.random() * buffer.duration,
    );
  }

  glide({ loudness, pan, highestHertz, rate }: Hearing, time: number): void {
    this.level.gain.setTargetAtTime(loudness, time, GLIDE_SECONDS);
    this.panner.pan.setTargetAtTime(pan, time, GLIDE_SECONDS);
    this.filter.frequency.setTargetAtTime(this.playable(highestHertz), time, GLIDE_SECONDS);
    this.source?.playbackRate.setTargetAtTime(rate, time, GLIDE_SECONDS);
  }

  /** Gives the time at which it has gone. */
  fade(time: number): number {
    const end = time + GLIDE_SECONDS * 5;
    this.level.gain.setTargetAtTime(0, time, GLIDE_SECONDS);
    this.source?.stop(end);
    return end;
  }

  dispose(): void {
    this.source?.stop();
    this.panner.disconnect();
  }

  /** A headset may run at a low rate, and the browser warns of a filter set above what it can play. */
  private playable(hertz: number): number {
    return Math.min(hertz, this.filter.frequency.maxValue);
  }

  private replaceSource(options: AudioBufferSourceOptions, time: number): AudioBufferSourceNode {
    this.source?.stop(time);
    this.source = new AudioBufferSourceNode(this.bus.context, options);
    this.source.connect(this.filter);
    return this.source;
  }
}
