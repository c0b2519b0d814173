package ghostlight.ui.findings;

import ghostlight.model.Audit;
import ghostlight.model.Conversation;
import ghostlight.model.Finding;
import ghostlight.model.Mention;
import ghostlight.model.Query;
import ghostlight.model.Span;
import ghostlight.model.Turn;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The turns of a conversation in which an old value reached the agent.
 *
 * @param recalled old values that the host put into the prompt
 */
record Excerpt(Query query, List<Turn> turns, List<Mention> mentions, List<String> recalled) {
    /** The finding's own query or, for one about the store, the latest that its slot misled. */
    static Optional<Excerpt> of(Finding finding, Audit audit) {
        return Optional.ofNullable(finding.query())
                .or(() -> audit.queries().stream()
                        .filter(query ->
                                finding.slotId() != null && finding.slotId().equals(query.slotId()))
                        .filter(query -> query.answer() == Query.Answer.STALE)
                        .reduce((first, second) -> second))
                .flatMap(query -> audit.conversations().stream()
                        .filter(conversation -> conversation.id().equals(query.conversation()))
                        .findFirst()
                        .map(conversation -> of(query, conversation)));
    }

    private static Excerpt of(Query query, Conversation conversation) {
        List<Mention> stale = query.mentions().stream().filter(Mention::stale).toList();
        Set<Integer> shown = new HashSet<>(Set.of(query.turn()));
        Optional.ofNullable(query.answerTurn()).ifPresent(shown::add);
        stale.stream().filter(mention -> !mention.recalled()).forEach(mention -> shown.add(mention.turn()));
        return new Excerpt(
                query,
                conversation.turns().stream()
                        .filter(turn -> shown.contains(turn.number()))
                        .toList(),
                stale,
                stale.stream()
                        .filter(Mention::recalled)
                        .map(Mention::value)
                        .distinct()
                        .toList());
    }

    List<Span> marksIn(Turn turn) {
        return mentions.stream()
                .filter(mention -> mention.turn() == turn.number())
                .flatMap(mention -> Stream.ofNullable(mention.span()))
                .toList();
    }
}
