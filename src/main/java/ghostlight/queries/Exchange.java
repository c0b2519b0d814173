package ghostlight.queries;

import ghostlight.model.Conversation;
import ghostlight.model.Recall;
import ghostlight.model.Turn;
import ghostlight.model.Turn.Speaker;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's turn in its conversation: the turns before it, the reply, and what the user said to that. */
record Exchange(Conversation conversation, int position, int window) {
    /** A change may have been told well before the window begins. */
    private static final int SEARCH_REACH = 200;

    /** One for each of the user's turns. Those without a time come first, in the order given. */
    static List<Exchange> oldestFirst(List<Conversation> conversations, int window) {
        List<Exchange> exchanges = new ArrayList<>();
        for (Conversation conversation : conversations) {
            for (int position = 0; position < conversation.turns().size(); position++) {
                if (conversation.turns().get(position).speaker() == Speaker.USER) {
                    exchanges.add(new Exchange(conversation, position, window));
                }
            }
        }
        exchanges.sort(Comparator.comparing(exchange -> Objects.requireNonNullElse(exchange.time(), Instant.MIN)));
        return exchanges;
    }

    Exchange at(Turn turn) {
        return new Exchange(conversation, position + turn.number() - turn().number(), window);
    }

    Turn turn() {
        return conversation.turns().get(position);
    }

    /** Its own time, or the nearest one before it. */
    @Nullable
    Instant time() {
        for (int i = position; i >= Math.max(0, position - SEARCH_REACH); i--) {
            if (conversation.turns().get(i).time() != null) {
                return conversation.turns().get(i).time();
            }
        }
        return null;
    }

    List<Turn> before() {
        return conversation.turns().subList(Math.max(0, position - window), position);
    }

    /** Everything up to the user's next words, tool results included. */
    List<Turn> reply() {
        return conversation.turns().subList(position + 1, nextUserPosition());
    }

    List<Turn> answers() {
        return reply().stream()
                .filter(turn -> turn.speaker() == Speaker.ASSISTANT)
                .toList();
    }

    @Nullable
    Turn lastAnswer() {
        return answers().stream().reduce((first, second) -> second).orElse(null);
    }

    /** The agent said something, and was not cut off. */
    boolean isAnswered() {
        Turn last = lastAnswer();
        return last != null && !last.truncated() && !answerText().isBlank();
    }

    String answerText() {
        return answers().stream().map(Turn::text).collect(Collectors.joining("\n"));
    }

    Optional<Turn> reaction() {
        int next = nextUserPosition();
        return answers().isEmpty() || next == conversation.turns().size()
                ? Optional.empty()
                : Optional.of(conversation.turns().get(next));
    }

    /** The user's turns up to this one and with it, oldest first. */
    List<Turn> saidSoFar() {
        return byUser(Math.max(0, position - SEARCH_REACH), position + 1);
    }

    List<Turn> saidLater() {
        return byUser(position + 1, Math.min(conversation.turns().size(), position + SEARCH_REACH));
    }

    /** The user's turn before this one, if it lies within {@code reach} turns. */
    Optional<Exchange> previous(int reach) {
        for (int i = position - 1; i >= Math.max(0, position - reach); i--) {
            if (conversation.turns().get(i).speaker() == Speaker.USER) {
                return Optional.of(new Exchange(conversation, i, window));
            }
        }
        return Optional.empty();
    }

    /** What was fetched for this turn, and what the host loaded at the start and has kept in the prompt since. */
    List<Recall> recalls() {
        Stream<Recall> loaded = conversation.turns().subList(0, Math.min(position, SEARCH_REACH)).stream()
                .flatMap(turn -> turn.recalls().stream())
                .filter(Recall::automatic);
        return Stream.concat(ownRecalls().stream(), loaded).distinct().toList();
    }

    List<Recall> fetched() {
        return ownRecalls().stream().filter(recall -> !recall.automatic()).toList();
    }

    private List<Recall> ownRecalls() {
        Set<Recall> recalls = new LinkedHashSet<>(turn().recalls());
        reply().forEach(turn -> recalls.addAll(turn.recalls()));
        if (position > 0 && conversation.turns().get(position - 1).speaker() == Speaker.SYSTEM) {
            recalls.addAll(conversation.turns().get(position - 1).recalls());
        }
        return List.copyOf(recalls);
    }

    private int nextUserPosition() {
        int next = position + 1;
        while (next < conversation.turns().size()
                && conversation.turns().get(next).speaker() != Speaker.USER) {
            next++;
        }
        return next;
    }

    private List<Turn> byUser(int from, int to) {
        return conversation.turns().subList(from, to).stream()
                .filter(turn -> turn.speaker() == Speaker.USER)
                .toList();
    }
}
