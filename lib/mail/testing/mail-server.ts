import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback, which keeps what it is sent. */
export class MailServer {
  port = 0;
  received = [];
  /** While this is a list, callers get no greeting, and wait in it. */
  held = null;

  async start() {
    this.server = new SMTPServer({
      disabledCommands: ["STARTTLS"],
      disableReverseLookup: true,
      allowInsecureAuth: true,
      closeTimeout: 1,
      onConnect: (_session, greet) => (this.held ? this.held.push(greet) : greet()),
      onAuth: ({ username, password }, _session, done) =>
        password === "p@ss word" ? done(null, { user: username }) : done(new Error("Wrong password")),
      onRcptTo: ({ address }, _session, done) =>
        done(
          address.startsWith("nobody")
            ? Object.assign(new Error("No such user"), { responseCode: 550 })
            : null,
        ),
      onData: async (stream, { envelope }, done) => {
        const letter = await simpleParser(stream);
        this.received.push({ ...letter, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      },
    });
    // A club that stops mid-letter resets its connection.
    this.server.on("error", () => {});
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    // A restart comes back at the same address.
    this.port = this.server.server.address().port;
    this.url = `smtp://club:p%40ss%20word@127.0.0.1:${this.port}`;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  hang() {
    this.held = [];
  }

  resume() {
    for (const greet of this.held) greet();
    this.held = null;
  }

  lettersTo(address) {
    return this.received.filter(({ recipients }) => recipients.includes(address));
  }
}

export const linksIn = (letter) => letter.text.match(/https?:\/\/\S+/g);

export const headerOf = (letter, name) =>
  letter.headerLines.find(({ key }) => key === name)?.line.slice(name.length + 2);
