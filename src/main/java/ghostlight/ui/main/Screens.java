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
import java.util.ArrayList;
import java.util.List;

/** The screens of an open store, in the sidebar's order. */
final class Screens {
    private Screens() {}

    static List<Screen> of(LiveStore store, WriteBacks writeBacks, Shell shell) {
        List<Screen> screens = new ArrayList<>();
        screens.add(new InboxScreen(Queue.FINDINGS, store, writeBacks, shell));
        screens.add(new InboxScreen(Queue.QUESTIONS, store, writeBacks, shell));
        screens.add(new OverviewScreen(shell));
        screens.add(new SlotsScreen(shell));
        screens.add(new QueriesScreen(shell));
        screens.add(new MemoriesScreen(shell));
        screens.add(new SpotCheckScreen(shell));
        screens.add(new ContextScreen(shell));
        screens.add(new ReadingScreen(shell));
        screens.add(new LabScreen(shell));
        screens.add(new HistoryScreen(store, writeBacks, shell));
        return List.copyOf(screens);
    }
}
