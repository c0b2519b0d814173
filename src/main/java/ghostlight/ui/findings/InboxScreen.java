package ghostlight.ui.findings;

import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.lists.LazyScreen;
import ghostlight.ui.shared.Command;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** The findings, or the questions. */
public final class InboxScreen extends LazyScreen<InboxView> {
    private final Queue queue;

    public InboxScreen(Queue queue, LiveStore store, WriteBacks writeBacks, Shell shell) {
        super(
                queue.screen(),
                queue.titleKey(),
                queue == Queue.FINDINGS ? Feather.INBOX : Feather.HELP_CIRCLE,
                () -> new InboxView(queue, store, writeBacks, shell));
        this.queue = queue;
    }

    public Queue queue() {
        return queue;
    }

    @Override
    public void reveal(Target target) {
        node().reveal(target);
    }

    @Override
    public void focusSearch() {
        node().focusSearch();
    }

    @Override
    public List<Command> commands() {
        return node().commands();
    }
}
