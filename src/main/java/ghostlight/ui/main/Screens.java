package ghostlight.ui.main;

import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.context.ContextScreen;
import ghostlight.ui.findings.InboxScreen;
import ghostlight.ui.findings.Queue;
import ghostlight.ui.history.HistoryScreen;
import ghostlight.ui.lab.LabScreen;
import ghostlight.ui.memories.MemoriesScreen;
import ghostlight.ui.overview.OverviewScreen;
import ghostlight.ui.queries.QueriesScreen;
import ghostlight.ui.reading.ReadingScreen;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Screen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.slots.SlotsScreen;
import ghostlight.ui.spotcheck.SpotCheckScreen;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The screens of an open store, in the sidebar's groups. Each sees the store through a {@link ScreenStore} of its own. */
final class Screens {
    private final List<List<Screen>> groups;
    private final Map<Screen, ScreenStore> stores = new HashMap<>();
    private final Shell shell;

    Screens(LiveStore store, WriteBacks writeBacks, Shell shell) {
        this.shell = shell;
        groups = List.of(
                List.of(
                        make(own -> new InboxScreen(Queue.FINDINGS, store, writeBacks, own)),
                        make(own -> new InboxScreen(Queue.QUESTIONS, store, writeBacks, own)),
                        make(own -> new HistoryScreen(store, writeBacks, own))),
                List.of(
                        make(OverviewScreen::new),
                        make(SlotsScreen::new),
                        make(QueriesScreen::new),
                        make(MemoriesScreen::new)),
                List.of(
                        make(SpotCheckScreen::new),
                        make(ContextScreen::new),
                        make(ReadingScreen::new),
                        make(LabScreen::new)));
    }

    List<List<Screen>> groups() {
        return groups;
    }

    List<Screen> all() {
        return groups.stream().flatMap(List::stream).toList();
    }

    void setShowing(Screen shown) {
        stores.forEach((screen, store) -> store.setShowing(screen.equals(shown)));
    }

    void close() {
        stores.forEach((screen, store) -> {
            screen.close();
            store.close();
        });
    }

    private Screen make(Function<Shell, Screen> maker) {
        ScreenStore store = new ScreenStore(shell.store());
        Screen screen =
                maker.apply(new Shell(store, shell.navigator(), shell.tasks(), shell.notifier(), shell.dialogs()));
        stores.put(screen, store);
        return screen;
    }
}
