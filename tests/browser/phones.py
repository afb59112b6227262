"""A phone driven beneath its screen, for tests of what it stores and sends."""

# Stands between the page and the API. Its state is in localStorage, so that it outlasts a reload
# and holds for every tab. "lossy" loses the first answer to each write, "fault ID" fails that game.
# "deaf" loses every answer to a write. "dying" answers as a server does that died after a write.
NETWORK = """{
    const send = fetch;
    const lost = new Set();
    window.requests = [];
    window.fetch = async (url, options = {}) => {
        const state = localStorage.getItem("network") ?? "";
        if (state === "down") throw new TypeError("No route");
        if (state.startsWith("fault") && url.includes(state.split(" ")[1])) {
            return Response.json({problems: []}, {status: 500});
        }
        const answer = await send(url, options);
        requests.push({url, body: options.body, answer: await answer.clone().text()});
        const write = options.body && url + options.body + JSON.stringify(options.headers);
        if (write && (state === "deaf" || (state === "lossy" && !lost.has(write)))) {
            lost.add(write);
            throw new TypeError("Lost");
        }
        if (state === "dying" && options.headers?.["Idempotency-Key"]) {
            return Response.json({problems: [{code: "already_done"}]}, {status: 409});
        }
        return answer;
    };
}"""
OPEN = """async () => {
    const page = document.querySelector("script[src$='/unsent.js']").src;
    window.phone = (await import(page)).phone;
    window.json = await import(new URL("../game/json.js", page));
}"""
SCORE = """([id, calls, number]) => {
    const sheet = phone.sheet(id);
    const deal = sheet.deal(number ?? sheet.number);
    const cells = json.cellsFromJson({...calls, sitting_out: []}, deal.dealtIn);
    return phone.record(id, {kind: "round", number: deal.number, base: deal.cells, cells});
}"""


class Phone:
    """Works on the group's home page, which opens the phone as the table's page does."""

    def __init__(self, page):
        self.page = page
        page.context.add_init_script(NETWORK)
        self.reload()
        self.until("phone.group()")

    def reload(self):
        self.page.reload()
        self.page.evaluate(OPEN)

    def new_tab(self):
        tab = Phone.__new__(Phone)
        tab.page = self.page.context.new_page()
        tab.page.goto(self.page.url)
        tab.page.evaluate(OPEN)
        return tab

    def ask(self, expression, id=None):
        return self.page.evaluate(f"(id) => {expression}", id)

    def until(self, condition, id=None):
        """Wakes the phone meanwhile, so that no test waits for its next poll."""
        self.page.evaluate(
            f"""async (id) => {{
                for (let tries = 0; !({condition}); tries++) {{
                    if (tries === 1500) throw new Error(JSON.stringify(requests.slice(-2)));
                    dispatchEvent(new Event("online"));
                    await new Promise((resolve) => setTimeout(resolve, 20));
                }}
            }}""",
            id,
        )

    def network(self, state):
        self.ask("localStorage.setItem('network', id)", state)

    def start(self, names, **setup):
        return self.ask("phone.start(id)", {"names": names, **setup})

    def record(self, id, kind, **act):
        assert self.ask("phone.record(...id)", [id, {"kind": kind, **act}]) == []

    def score(self, id, calls, number=None):
        """`calls` are for those dealt in, in seat order."""
        assert self.page.evaluate(SCORE, [id, calls, number]) == []

    def totals(self, id):
        """By name."""
        sheet = "phone.sheet(id)"
        return dict(self.ask(f"{sheet}.names.map((name, key) => [name, {sheet}.totals[key]])", id))

    def send_all(self, network="up"):
        self.network(network)
        self.until("!phone.unsent().length")

    def trouble(self, id):
        self.network("up")
        self.until("phone.trouble(id)", id)
        return self.ask("phone.trouble(id).kind", id)
