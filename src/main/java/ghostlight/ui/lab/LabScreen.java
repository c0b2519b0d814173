package ghostlight.ui.lab;

import ghostlight.ui.lists.LazyScreen;
import ghostlight.ui.shared.Command;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** Shows with a real model whether a fix changes an answer. */
public final class LabScreen extends LazyScreen<LabView> {
    public LabScreen(Shell shell) {
        super(Target.LAB, "lab.screen", Feather.BAR_CHART_2, () -> new LabView(shell));
    }

    @Override
    public void reveal(Target target) {
        if (target instanceof Target.ReplayOf replay) {
            node().replay(replay.query());
        }
    }

    @Override
    public List<Command> commands() {
        return node().commands();
    }

    @Override
    public void close() {
        built().ifPresent(LabView::stop);
    }
}
