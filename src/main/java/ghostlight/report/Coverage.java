package ghostlight.report;

import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/** What an audit looked at. */
public record Coverage(
        long memories,
        long readAsCurrent,
        long slots,
        long changed,
        long haunted,
        long queries,
        long aboutSlots,
        long staleAnswers,
        String engine,
        List<Message> notices) {
    public static Coverage of(Audit audit) {
        Analysis analysis = audit.analysis();
        return new Coverage(
                audit.memoriesChecked(),
                count(analysis.memories(), memory -> memory.standing().readAsCurrent()),
                analysis.slots().size(),
                count(analysis.slots(), Slot::changed),
                count(analysis.slots(), Slot::haunted),
                audit.queries().size(),
                count(audit.queries(), query -> query.slotId() != null),
                count(audit.queries(), query -> query.answer() == Query.Answer.STALE),
                audit.engine(),
                audit.notices());
    }

    private static <T> long count(Collection<T> items, Predicate<T> wanted) {
        return items.stream().filter(wanted).count();
    }
}
