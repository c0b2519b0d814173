package ghostlight.ui.shared;

import ghostlight.app.AuditOptions;
import ghostlight.app.Changes;
import ghostlight.app.Decisions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** A session as the window sees it: its latest audit, the decisions about it, and the work under way. */
public final class LiveStore implements OpenStore {
    private final ReadOnlyObjectWrapper<Audit> audit = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Map<String, Decision>> decisions = new ReadOnlyObjectWrapper<>(Map.of());
    private final ReadOnlyObjectWrapper<@Nullable Job> auditing = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper writing = new ReadOnlyBooleanWrapper();
    private final Object oneAtATime = new Object();
    private final Ghostlight app;
    private final Session session;
    private final Tasks tasks;
    private final Consumer<Throwable> failed;
    private IntConsumer lapsed = count -> {};
    private int round;
    private boolean behind;
    /** The audit under way has shown the change that started it, and only confirms that. */
    private boolean amended;

    private boolean reviewed;
    private boolean closed;

    /** It has no audit, and so is not fit for a screen, until the first {@link #refresh} ends. */
    public LiveStore(Ghostlight app, Session session, Tasks tasks, Consumer<Throwable> failed) {
        this.app = app;
        this.session = session;
        this.tasks = tasks;
        this.failed = failed;
    }

    @Override
    public Ghostlight app() {
        return app;
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public ReadOnlyObjectProperty<Audit> auditProperty() {
        return audit.getReadOnlyProperty();
    }

    @Override
    public ReadOnlyObjectProperty<Map<String, Decision>> decisionsProperty() {
        return decisions.getReadOnlyProperty();
    }

    /** The audit under way, or null. */
    public ReadOnlyObjectProperty<@Nullable Job> auditingProperty() {
        return auditing.getReadOnlyProperty();
    }

    /** From the start of a write-back until the audit after it shows. */
    public ReadOnlyBooleanProperty writingProperty() {
        return writing.getReadOnlyProperty();
    }

    /** Hears how many approvals ended because the agent changed their memories. */
    public void whenApprovalsLapse(IntConsumer listener) {
        lapsed = listener;
    }

    @Override
    public void refresh() {
        startAudit(true);
    }

    @Override
    public void changeOptions(UnaryOperator<AuditOptions> change) {
        session.setOptions(change.apply(session.options()));
        addToRecent();
        refresh();
    }

    public void addToRecent() {
        tasks.runInOrder(() -> app.addToRecent(session), () -> {}, failed);
    }

    /** The store changed on the disk. An audit under way must first show something, or a busy agent would never let one. */
    public void follow() {
        behind = true;
        if ((auditing.get() == null || amended) && !writing.get()) {
            startAudit(false);
        }
    }

    private void startAudit(boolean asked) {
        if (closed) {
            return;
        }
        stopAudit();
        behind = false;
        amended = false;
        int mine = round;
        // A quick first answer must not take the place of a fuller one that still holds.
        boolean nothingToShow = audit.get() == null || writing.get();
        Job job = tasks.run(
                progress -> {
                    synchronized (oneAtATime) {
                        Audit result = nothingToShow
                                ? session.audit(progress, early -> publish(early, mine, asked, () -> {}))
                                : session.auditAgain(
                                        progress, preview -> publish(preview, mine, asked, () -> amended = !asked));
                        if (asked) {
                            session.trend().add(result);
                        }
                        return result;
                    }
                },
                result -> publish(result, mine, asked, this::stopAudit),
                this::auditFailed);
        if (round == mine) {
            auditing.set(job);
        }
    }

    private void stopAudit() {
        round++;
        Job job = auditing.get();
        if (job != null) {
            job.cancel();
            auditing.set(null);
        }
    }

    /** Shows the decisions only once they are on the disk. */
    public void decide(BiFunction<Decisions, Audit, Map<String, Decision>> change) {
        Audit seen = audit();
        reviewed = true;
        tasks.runInOrder(
                progress -> change.apply(session.decisions(), seen),
                stored -> {
                    if (seen.equals(audit())) {
                        decisions.set(stored);
                    } else {
                        decide(Decisions::of);
                    }
                },
                failed);
    }

    /** Changes the store and audits it again, even after a failure. Closing the window waits for the change. */
    public <T> void write(Function<Changes, T> change, Consumer<T> done, Consumer<Throwable> refused) {
        stopAudit();
        writing.set(true);
        tasks.runInOrder(
                progress -> {
                    synchronized (oneAtATime) {
                        return change.apply(session.changes());
                    }
                },
                result -> {
                    refresh();
                    done.accept(result);
                },
                failure -> {
                    refresh();
                    refused.accept(failure);
                });
    }

    /** Ends the session once its decisions are stored. If the person decided anything, what they saw is no longer new. */
    public void close() {
        stopAudit();
        closed = true;
        Audit seen = reviewed && !session.isDemo() ? audit() : null;
        tasks.runInOrder(
                () -> {
                    try (session) {
                        if (seen != null) {
                            session.markReviewed(seen);
                        }
                    }
                },
                () -> {},
                failed);
    }

    /** The last audit that ended stays on show. */
    public void cancelAudit() {
        stopAudit();
        writing.set(false);
    }

    // In order with the decisions being stored, so that none of those is missing from what shows.
    private void publish(Audit result, int mine, boolean asked, Runnable first) {
        tasks.runInOrder(
                progress -> session.decisions().of(result),
                stored -> {
                    if (round == mine) {
                        first.run();
                        if (!asked) {
                            reportLapses(stored);
                        }
                        decisions.set(stored);
                        audit.set(result);
                        writing.set(false);
                        if (behind) {
                            follow();
                        }
                    }
                },
                this::auditFailed);
    }

    private void reportLapses(Map<String, Decision> now) {
        Map<String, Decision> ended = new HashMap<>(decisions.get());
        ended.keySet().removeAll(now.keySet());
        int count = Decisions.approvedIn(ended).size();
        if (count > 0) {
            lapsed.accept(count);
        }
    }

    private void auditFailed(Throwable failure) {
        cancelAudit();
        failed.accept(failure);
    }
}
