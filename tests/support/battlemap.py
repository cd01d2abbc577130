"""The Fight view's map, handled by its squares."""

_TO_SCREEN = """(drawing, places) => places.map(([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(drawing.getScreenCTM());
    return {x: point.x, y: point.y};
})"""


class BattleMap:
    def __init__(self, console, by_touch=False):
        self.console, self.page, self.by_touch = console, console.page, by_touch
        self.drawing = console.panel("Map").get_by_role("application")

    def token(self, name):
        return self.drawing.get_by_role("button", name=f"{name}, at")

    def tap(self, x, y):
        return self._trace(self._on_screen((x, y)))

    def drag(self, start, end):
        return self._trace(self._on_screen(start, end))

    def _on_screen(self, *places):
        self.page.evaluate("scrollTo(0, 0)")
        return self.drawing.evaluate(_TO_SCREEN, [list(place) for place in places])

    def _trace(self, points):
        start, *rest = points
        if self.by_touch:
            session = self.page.context.new_cdp_session(self.page)
            touches = [("touchStart", [start]), *[("touchMove", [each]) for each in rest], ("touchEnd", [])]
            for kind, fingers in touches:
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            session.detach()
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            for point in rest:
                self.page.mouse.move(**point, steps=2)
            self.page.mouse.up()
        self.console.settle()
        return self
