"""Points at places on a measured table, as it is drawn flat."""

_PIXEL = """async (mat, [x, y]) => {
    const view = mat.closest(".mt-view");
    const find = () => new DOMPoint(x, y).matrixTransform(mat.getScreenCTM());
    const settle = async () => {
        do await new Promise(requestAnimationFrame);
        while (view.matches("[data-moving]"));
    };
    await settle();
    const [at, box] = [find(), view.getBoundingClientRect()];
    const room = Math.min(at.x - box.left, box.right - at.x, at.y - box.top, box.bottom - at.y);
    const whole = view.parentElement.querySelector("[data-control=whole][aria-pressed=false]");
    // Models that are out of the picture wait along its edge.
    if (room < 32 && whole) {
        whole.click();
        await settle();
    }
    return [find().x, find().y];
}"""


def pixel(page, at):
    """Where a point of the table is on the screen. If it is not, the whole table is shown."""
    return page.locator(".mt-mat").evaluate(_PIXEL, list(at))


def drag(page, start, end):
    pixel(page, end)
    page.mouse.move(*pixel(page, start))
    page.mouse.down()
    page.mouse.move(*pixel(page, end), steps=2)
    page.mouse.up()


def control(page, name):
    return page.locator(f"[data-control={name}]")


def seen(page, view):
    """Waits until the table is seen `flat`, `solid` or from a model's `eyes`, and keeps still."""
    page.locator(f".measured[data-view={view}] .mt-view:not([data-moving])").wait_for()
