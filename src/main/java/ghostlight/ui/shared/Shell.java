package ghostlight.ui.shared;

/** What the window gives to each screen. */
public record Shell(OpenStore store, Navigator navigator, Tasks tasks, Notifier notifier, Dialogs dialogs) {
    public Latest latest() {
        return new Latest(tasks, notifier);
    }
}
