package ghostlight.ui.spotcheck;

import ghostlight.app.Care;
import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Check;
import ghostlight.model.ErrorEstimate;
import ghostlight.model.Memory;
import ghostlight.model.Suggestion;
import ghostlight.ui.shared.Shell;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** A round of memories drawn at random. Each verdict is stored as it is given, so a round can be left at any point. */
final class SpotCheck {
    static final int ROUND = 20;
    /** Older verdicts are about a store that has since been mended, or has moved on. */
    static final int DAYS_THAT_COUNT = 7;

    /** The memory to judge; null between rounds. */
    final ObjectProperty<@Nullable Memory> current = new SimpleObjectProperty<>();

    final ObjectProperty<ErrorEstimate> estimate = new SimpleObjectProperty<>(new ErrorEstimate(0, 0));

    private final Shell shell;
    private final RandomGenerator random;
    private List<Memory> drawn = List.of();
    private int position;

    SpotCheck(Shell shell, RandomGenerator random) {
        this.shell = shell;
        this.random = random;
        storeAndEstimate(care -> {});
    }

    void start() {
        Audit audit = shell.store().audit();
        shell.run(progress -> Care.draw(audit, ROUND, random), memories -> {
            drawn = memories;
            if (memories.isEmpty()) {
                shell.notifier().info(Messages.text("screen.spot.nothingToDraw"));
            } else {
                moveTo(0);
            }
        });
    }

    void judge(Suggestion.Verdict verdict, @Nullable String newText) {
        Memory memory = current.get();
        if (memory != null) {
            storeAndEstimate(care -> care.report(memory, verdict, Check.Source.SPOT_CHECK, "", newText));
            skip();
        }
    }

    /** A memory that the person cannot judge counts neither way. */
    void skip() {
        moveTo(position + 1);
    }

    /** A second verdict on a memory takes the place of the first. */
    void back() {
        moveTo(Math.max(0, position - 1));
    }

    void stop() {
        moveTo(drawn.size());
    }

    String progress() {
        return Messages.text("screen.countOf", position + 1, drawn.size());
    }

    private void moveTo(int place) {
        position = place;
        current.set(place < drawn.size() ? drawn.get(place) : null);
        if (place >= drawn.size()) {
            // In order, so that the audit sees every verdict and turns the corrections into findings.
            shell.saveAndAudit(() -> {});
        }
    }

    private void storeAndEstimate(Consumer<Care> change) {
        Session session = shell.store().session();
        shell.runInOrder(
                progress -> {
                    Care care = session.care();
                    change.accept(care);
                    return care.estimate(Instant.now().minus(Duration.ofDays(DAYS_THAT_COUNT)));
                },
                estimate::set);
    }
}
