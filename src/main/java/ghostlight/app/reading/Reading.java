package ghostlight.app.reading;

import ghostlight.model.Audit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.review.Budget;
import ghostlight.review.Checked;
import ghostlight.review.KeptAnswers;
import ghostlight.review.Review;
import ghostlight.review.Shelf;
import ghostlight.slots.Engine;
import ghostlight.workspace.Documents;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Having a language model read one store: by hand, through files, or at an endpoint. */
public final class Reading {
    public static final int DEFAULT_KILOBYTES = Budget.DEFAULT.kilobytes();

    private final Function<Progress, Audit> auditor;
    private final Shelf shelf;

    /** {@code auditor} reads the store afresh, with the builtin engine. */
    public Reading(Function<Progress, Audit> auditor, Documents documents) {
        this.auditor = auditor;
        this.shelf = new WorkspaceShelf(documents);
    }

    /** The answers kept so far, for an audit to include. */
    public static Engine keptIn(Documents documents) {
        return new KeptAnswers(new WorkspaceShelf(documents));
    }

    /** The packets that are still to be read or, with {@code again}, all of them. Nothing leaves the computer. */
    public Packets prepare(int kilobytes, boolean again, Progress progress) {
        Budget budget = new Budget(kilobytes);
        Audit audit = auditor.apply(progress);
        Review review = review(audit);
        return new Packets(
                review, review.plan(budget, again, progress), audit.store().location());
    }

    /** Checks a pasted reply, and keeps what checks. */
    public Outcome check(String reply, Message source, Progress progress) {
        return Outcome.of(review(auditor.apply(progress)).take(reply, source), 0, List.of());
    }

    /** The same for files, and folders of them. One that holds no answer is reported, and the others still count. */
    public Outcome checkFiles(List<Path> paths, Progress progress) {
        Review review = review(auditor.apply(progress));
        Checked checked = Checked.NOTHING;
        List<Message> failures = new ArrayList<>();
        for (Path file : ReplyFiles.among(paths)) {
            try {
                checked = checked.plus(review.take(ReplyFiles.read(file), Message.of("reading.file", file)));
            } catch (GhostlightException e) {
                failures.add(e.explanation());
            }
        }
        return Outcome.of(checked, 0, failures);
    }

    private Review review(Audit audit) {
        return new Review(audit.analysis(), LocalDate.ofInstant(audit.now(), ZoneOffset.UTC), shelf);
    }

    private record WorkspaceShelf(Documents documents) implements Shelf {
        @Override
        public Map<String, String> all(String kind) {
            return documents.all(kind);
        }

        @Override
        public void put(String kind, Map<String, String> texts) {
            documents.put(kind, texts);
        }
    }
}
