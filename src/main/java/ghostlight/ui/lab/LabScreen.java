package ghostlight.ui.lab;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Command;
import ghostlight.ui.shared.Screen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** Shows with a real model whether a fix changes an answer. */
public final class LabScreen implements Screen {
    private final Shell shell;
    private @Nullable LabView view;

    public LabScreen(Shell shell) {
        this.shell = shell;
    }

    @Override
    public String id() {
        return Target.LAB;
    }

    @Override
    public String title() {
        return Messages.text("lab.screen");
    }

    @Override
    public Ikon icon() {
        return Feather.BAR_CHART_2;
    }

    @Override
    public LabView node() {
        if (view == null) {
            view = new LabView(shell);
        }
        return view;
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
        Optional.ofNullable(view).ifPresent(LabView::stop);
    }
}
