import { connectAI, expect, listen, strip, test } from "./harness";

test("what users and servers write stays text, and the window loads nothing from the network", async ({ app }) => {
  const bait = await listen((_, response) => response.end());
  const name = "<img id=bait src=x onerror=bitten=1>";
  const markup = `${name}<script>bitten=1</script><a href="${bait.url}">a</a><img src="${bait.url}"> ![b](${bait.url}) ${bait.url}`;
  const escapes = [
    "\x1b]0;taken\x07",
    `\x1b]8;;${bait.url}\x1b\\linked\x1b]8;;\x1b\\`,
    `\x1b]52;c;${btoa("taken")}\x07`,
    "\x1b[8;1;1t\x1b[21t\x1b[6n",
  ].join("");
  const hostile = `${escapes} ${markup}`;
  const backend = await listen((request, response) => {
    if (request.url === "/picture") {
      const picture = `<svg xmlns="http://www.w3.org/2000/svg" onload="bitten=1"><image href="${bait.url}"/></svg>`;
      response.writeHead(200, { "content-type": "image/svg+xml" }).end(picture);
    } else response.writeHead(200, { "content-type": "text/html", link: `<${bait.url}>; rel=preload` }).end(hostile);
  });
  const expectInert = async () => {
    const found = await app.evaluate(() => ({
      bitten: "bitten" in window,
      title: document.title,
      elements: [...document.querySelectorAll("#bait, #root script, a[href^=http], img[src^=http], iframe")].map(
        (element) => element.outerHTML,
      ),
    }));
    expect(found).toEqual({ bitten: false, title: "Draftbench", elements: [] });
  };

  const call = await connectAI(app, "starter");
  const { region, newest, terminal } = strip(app);
  const script = { description: hostile, [markup]: "an unknown key" };
  const field = { name: "v", description: hostile, default: hostile, enum: [hostile] };
  const http = (path: string) => ({
    kind: "handler",
    type: "http",
    httpConfig: { endpoint: backend.url + path, method: "GET" },
    tool: { name: "get", description: hostile, inputSchema: { type: "object", properties: { [markup]: field } } },
  });
  await app.evaluate(() => window.runtime.ClipboardSetText("mine"));
  for (const [tool, item] of [
    ["test_tool", { kind: "tool", ...script, parameters: [field], scriptTemplate: "echo {{v}}; echo {{v}} >&2" }],
    ["test_handler", { ...http("/page"), name: `${name}page` }],
    ["test_handler", { ...http("/picture"), name: `${name}picture` }],
  ] as const) {
    const named = { name, ...item };
    await call("upsert_item", { item: named });
    expect(await call(tool, { name: named.name })).toMatch(/^PASSED/);
    await expect.poll(newest.text).toContain(named.name);
    if (tool === "test_tool") {
      await expect.poll(terminal.text).toContain("linked <img id=bait");
      expect(await terminal.find("[class*=underline], img, a").count()).toBe(0); // it underlines a link
    }
    const tabs = region.role("tab");
    for (let i = 0; i < (await tabs.count()); i++) {
      await tabs.nth(i).click();
      await expectInert();
    }
    await app.find("[role=treeitem]", { text: named.name }).click();
    await app.find("h1", { name: named.name }).waitFor();
    await app.button("Test…").click();
    await expect.poll(app.role("dialog").text).toContain("<script>bitten=1</script>");
    await expectInert();
    await app.role("dialog").button("Close").click();
  }
  expect(await app.evaluate(() => window.runtime.ClipboardGetText())).toBe("mine");

  // Markup that did get into the page could still do nothing.
  await app.evaluate((url) => {
    const refused = new Set<string>();
    document.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
      document.body.dataset.refused = [...refused.add(effectiveDirective.replace(/-(elem|attr)$/, ""))]
        .sort()
        .join(" ");
    });
    const added = document.createRange().createContextualFragment(
      `<base href="${url}"><script>bitten=1</script><script src="${url}"></script><img src="${url}" onerror="bitten=1">
      <link rel="stylesheet" href="${url}"><iframe src="${url}"></iframe><object data="${url}"></object>
      <style>@font-face { font-family: bait; src: url(${url}) } form { font-family: bait }</style>
      <form action="${url}">text</form>`,
    );
    document.body.append(added);
    document.querySelector<HTMLFormElement>("body > form")?.submit();
    fetch(url).catch(() => {});
  }, bait.url);
  await expect
    .poll(() => app.find("body").attribute("data-refused"))
    .toBe("base-uri connect-src font-src form-action frame-src img-src object-src script-src style-src");
  const dropTaken = () => document.body.dispatchEvent(new Event("drop", { bubbles: true, cancelable: true }));
  expect(await app.evaluate(dropTaken)).toBe(false);
  expect(await app.evaluate(() => "bitten" in window)).toBe(false);
  expect(backend.seen.connections).toBeGreaterThan(0);
  expect(bait.seen.connections).toBe(0);
});
