package ghostlight.ui.canvas;

import ghostlight.drawing.Part;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Words;
import ghostlight.drawing.timeline.Tick;
import ghostlight.i18n.Messages;
import ghostlight.model.Analysis;
import ghostlight.ui.shared.Shell;
import java.util.ArrayList;
import java.util.List;

/** Where each part of a picture leads, and what is said about it on the way. */
public final class PartActions {
    private final Shell shell;

    public PartActions(Shell shell) {
        this.shell = shell;
    }

    public void open(Part part) {
        if (part instanceof SlotValue value) {
            shell.navigator().showMemory(value.memoryId(shell.store().audit().analysis()));
        } else if (part instanceof Tick tick) {
            shell.navigator()
                    .showQuery(tick.query().conversation(), tick.query().turn());
        }
    }

    List<String> explain(Part part) {
        List<String> lines = new ArrayList<>(part.describe());
        if (part instanceof SlotValue value) {
            Analysis analysis = shell.store().audit().analysis();
            analysis.findMemory(value.memoryId(analysis))
                    .ifPresent(memory -> lines.add(Messages.text(
                            "picture.hover.memory",
                            memory.place().toString(),
                            Words.line(shell.store().secrets().textOf(memory)))));
            lines.add(Messages.text("picture.hover.openMemory"));
        } else if (part instanceof Tick) {
            lines.add(Messages.text("picture.hover.openConversation"));
        } else if (!part.selectable()) {
            lines.add(Messages.text("picture.hover.zoom"));
        }
        return lines;
    }
}
