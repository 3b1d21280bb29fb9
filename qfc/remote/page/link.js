// The line to the table, which finds its own way back.

const SILENCE_MS = 8000; // the table speaks at least every three seconds
const RETRY_MS = 1500;
const LOST = "Connection lost. Reconnecting…";
const GOODBYES = {
  4001: "This seat's link is no longer valid. Ask the Tactician for a new QR code.",
  4002: "This seat is now open on another phone or tab.",
  4003: "The Tactician has closed the table.",
};
const ELSEWHERE = 4002;

export class Link {
  // `onTrouble` gets the words to show, and whether calling `connect` would take the seat back.
  constructor(token, onMessage, onTrouble) {
    Object.assign(this, { token, onMessage, onTrouble, socket: null, timer: 0, heard: 0 });
    addEventListener("offline", () => this.dismissed || this.lose());
    addEventListener("online", () => this.dismissed || this.connect());
    // Timers stand still while a phone sleeps, so its line may be long dead when it wakes.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || this.dismissed || Date.now() - this.heard < SILENCE_MS / 2) return;
      this.onTrouble(LOST, false);
      this.connect();
    });
    this.connect();
  }

  connect() {
    this.drop();
    this.dismissed = false;
    this.socket = new WebSocket(`ws://${location.host}/seat?token=${encodeURIComponent(this.token)}`);
    this.socket.onmessage = ({ data }) => {
      this.heard = Date.now();
      this.after(SILENCE_MS, () => this.lose());
      const message = JSON.parse(data);
      if (message.table) this.onMessage(message);
    };
    this.socket.onclose = ({ code }) => {
      if (!GOODBYES[code]) return this.lose();
      this.drop();
      this.dismissed = true;
      this.onTrouble(GOODBYES[code], code === ELSEWHERE);
    };
    this.after(SILENCE_MS, () => this.lose());
  }

  // Nothing is kept to send later: by then it might not be what the player wants.
  send(tap) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(tap));
  }

  lose() {
    this.drop();
    this.onTrouble(LOST, false);
    this.after(RETRY_MS, () => this.connect());
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  after(ms, then) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
