// What JupyterLab gains on a hub: news of hand-outs, a way back in, a way to a new password, and room on a phone.
"use strict";

{
  /** @typedef {{path: string, beside: string | null}} Arrival */

  const NARROW = 760;
  const POLL_MS = 5000;
  const AWAY = "/away";
  const STYLE = `
    .lm-MenuBar-itemLabel { white-space: nowrap }
    @media (max-width: ${NARROW}px) { #jp-MainMenu .lm-MenuBar-item { padding: 0 4px } }
    .Toastify__toast-container { z-index: 10001 !important }`;

  /** @type {(chinese: string, english: string) => string} */
  const say = (chinese, english) => (document.documentElement.lang.startsWith("zh") ? chinese : english);

  /** @type {(path: string) => string} */
  const name = (path) => path.slice(path.lastIndexOf("/") + 1);

  /** The notifications on the screen, by their subject. @type {Map<string, string>} */
  const shown = new Map();

  /** @type {(app: any, subject: string) => void} */
  const dismiss = (app, subject) => {
    if (shown.has(subject)) app.commands.execute("apputils:dismiss-notification", { id: shown.get(subject) });
    shown.delete(subject);
  };

  /** @type {(app: any, subject: string, type: string, message: string, action: object) => Promise<void>} */
  const notify = async (app, subject, type, message, action) => {
    dismiss(app, subject);
    const options = { autoClose: false, actions: [action] };
    shown.set(subject, await app.commands.execute("apputils:notify", { message, type, options }));
  };

  /** @type {(app: any, arrival: Arrival) => Promise<void>} */
  const announce = (app, { path, beside }) => {
    const message = beside
      ? say(
          `${name(beside)} 有了新版：${name(path)}。你原来的那份没有动。`,
          `There is a new version: ${name(path)}. Your own copy is as you left it.`,
        )
      : say(`老师发来了 ${path}`, `Your teacher has handed out ${path}`);
    const action = { label: say("打开", "Open"), commandId: "docmanager:open", args: { path } };
    return notify(app, path, "info", message, action);
  };

  /** Asks for news, and sees a student through a lost connection. @type {(app: any) => Promise<void>} */
  const poll = async (app) => {
    if (document.hidden && !shown.has(AWAY)) return;
    const { baseUrl, token } = app.serviceManager.serverSettings;
    // The page's token ends with a login or a server, and then the cookie has to do.
    const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
    const request = { method: "POST", headers: { Authorization: `token ${token}`, "X-XSRFToken": xsrf } };
    /** @type {Arrival[] | null} */
    const news = await fetch(`${baseUrl}river/news?no_track_activity=1`, request)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (news) {
      if (shown.has(AWAY)) resume(app);
      for (const arrival of news) await announce(app, arrival);
    } else if (!shown.has(AWAY)) {
      const message = say(
        "连接已断开，或者你已退出登录。请不要关闭本页：重新连上以后，你写的内容会自动保存。",
        "You are disconnected or logged out. Keep this page open: your typing is saved once you are back.",
      );
      await notify(app, AWAY, "warning", message, { label: say("重新连接", "Reconnect"), commandId: "river:back" });
    }
  };

  /** Leaves the rest alone, which another browser may have changed. @type {(app: any) => Promise<unknown>} */
  const saveChanges = (app) => {
    const contexts = new Set([...app.shell.widgets("main")].map((widget) => widget.context));
    return Promise.allSettled([...contexts].filter((it) => it?.model.dirty).map((it) => it.save()));
  };

  /** Clears the complaints that JupyterLab has made meanwhile, saves and reconnects. @type {(app: any) => Promise<void>} */
  const resume = async (app) => {
    dismiss(app, AWAY);
    for (let dialog; (dialog = document.querySelector(".jp-Dialog")); ) {
      dialog.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", keyCode: 27 }));
      await new Promise((resolve) => setTimeout(resolve, 200));
      if (dialog.isConnected) break;
    }
    await saveChanges(app);
    // A notebook lets go of a kernel that has ended, and starts another when a cell is run.
    await Promise.all([app.serviceManager.kernels.refreshRunning(), app.serviceManager.sessions.refreshRunning()]);
    for (const widget of app.shell.widgets("main")) {
      const kernel = widget.sessionContext?.session?.kernel;
      if (kernel && kernel.connectionStatus !== "connected") kernel.reconnect();
    }
  };

  /** @type {(app: any) => Promise<void>} */
  const begin = async (app) => {
    const base = new URL(app.serviceManager.serverSettings.baseUrl);
    const next = encodeURIComponent(`${base.pathname}river/back`);
    const back = () => void open(new URL(`../../hub/spawn?next=${next}`, base));
    app.commands.addCommand("river:back", { describedBy: { args: {} }, execute: back });
    app.commands.addCommand("river:password", {
      label: () => say("修改密码", "Change Password"),
      describedBy: { args: {} },
      execute: async () => {
        await saveChanges(app);
        open(new URL("../../hub/password", base));
      },
    });
    await app.restored;
    if (innerWidth < NARROW) app.shell.collapseLeft();
    document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
    setInterval(poll, POLL_MS, app);
    await poll(app);
  };

  // The form in which JupyterLab loads an extension, which needs no bundler when it imports nothing.
  const plugin = { id: "river:hub", autoStart: true, activate: (/** @type {any} */ app) => void begin(app) };
  const page = /** @type {any} */ (window);
  (page._JUPYTERLAB ??= {}).river = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
}
