package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Check;
import ghostlight.model.Conversation;
import ghostlight.model.Memory;
import ghostlight.model.Recall;
import ghostlight.model.Suggestion.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Every recall that the transcripts show, checked against the context of its moment.
 *
 * @param checks oldest first; a recall about which the moment says nothing gets none
 * @param counts by memory id, the turns for which it was fetched; being loaded at the start does not count
 */
public record RecallChecks(List<Check> checks, Map<String, Integer> counts) {
    private static final int CONVERSATIONS_TO_GENERALIZE = 3;

    public RecallChecks {
        checks = List.copyOf(checks);
        counts = Map.copyOf(counts);
    }

    /** A turn without a time cannot be put in the log, so it is only counted, as are those before the latest. */
    static RecallChecks of(Analysis analysis, List<Conversation> conversations, Scopes scopes) {
        if (conversations.isEmpty()) {
            return new RecallChecks(List.of(), Map.of());
        }

        RecallIndex recalls = new RecallIndex(analysis);
        List<Check> checks = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        Map<String, Set<String>> confirmedIn = new HashMap<>();
        List<Exchange> exchanges = Exchange.oldestFirst(conversations, 0);
        int left = exchanges.size();
        for (Exchange exchange : exchanges) {
            String scope = scopes.of(exchange.conversation());
            List<Memory> fetched = memoriesOf(exchange.fetched().stream(), recalls, scope);
            fetched.forEach(memory -> counts.merge(memory.id(), 1, Integer::sum));
            if (left-- > SaidValues.LATEST_TURNS) {
                continue;
            }
            Instant time = exchange.time();
            List<Memory> inPrompt = memoriesOf(exchange.recalls().stream(), recalls, scope);
            if (time == null
                    || inPrompt.stream()
                            .allMatch(memory -> analysis.slotsOf(memory.id()).isEmpty())) {
                continue;
            }
            for (Check check : new Moment(analysis, exchange, scopes.index(scope), time).check(inPrompt, fetched)) {
                Set<String> confirming = confirmedIn.computeIfAbsent(check.memoryId(), unused -> new HashSet<>());
                if (check.confirms()) {
                    confirming.add(exchange.conversation().id());
                } else {
                    confirming.clear();
                }
                checks.add(confirming.size() >= CONVERSATIONS_TO_GENERALIZE ? generalized(check) : check);
            }
        }
        return new RecallChecks(checks, counts);
    }

    private static List<Memory> memoriesOf(Stream<Recall> recalled, RecallIndex index, String scope) {
        return recalled.flatMap(recall -> index.memoriesOf(recall).stream())
                .filter(memory -> memory.scope().equals(scope))
                .distinct()
                .toList();
    }

    private static Check generalized(Check check) {
        return new Check(
                check.memoryId(),
                check.textKey(),
                check.time(),
                Verdict.GENERALIZED,
                check.source(),
                check.context(),
                null);
    }
}
