package ghostlight.transcript;

import ghostlight.model.Recall;
import ghostlight.model.Turn;
import ghostlight.model.Turn.Speaker;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One conversation as it is being read. It keeps only so much of each message, so that bulky output takes no memory. */
final class Dialogue {
    static final int MAX_TOOL_LENGTH = 1_000;
    private static final int MAX_WORDS_LENGTH = 20_000;
    private static final int MAX_TOOL_RESULTS = 3;
    private static final int MAX_RECALL_LENGTH = 200_000;

    private final List<Turn> turns = new ArrayList<>();
    private final Set<Recall> recallsForNextTurn = new LinkedHashSet<>();
    private final LongConsumer growth;
    private int forgotten;

    /**
     * @param forgotten how many turns came before, and were let go
     * @param growth hears of each change in its weight
     */
    Dialogue(int forgotten, LongConsumer growth) {
        this.forgotten = forgotten;
        this.growth = growth;
    }

    /** A message that is a turn by itself. */
    void add(Speaker speaker, String text, @Nullable Instant time, List<Recall> recalls, boolean truncated) {
        recalls.forEach(recall -> recallsForNextTurn.add(compact(recall)));
        String kept = clip(text, speaker == Speaker.TOOL ? MAX_TOOL_LENGTH : MAX_WORDS_LENGTH);
        Turn turn =
                new Turn(forgotten + turns.size() + 1, speaker, kept, time, List.copyOf(recallsForNextTurn), truncated);
        turns.add(turn);
        growth.accept(Budget.weightOf(turn));
        recallsForNextTurn.clear();
    }

    /** A host's message in the user's role. It is a turn only if a person's words are left once injected text is taken out. */
    void ask(String text, @Nullable Instant time) {
        OwnWords words = OwnWords.of(text);
        if (words.text().isEmpty()) {
            words.recalls().forEach(this::recall);
        } else {
            add(Speaker.USER, words.text(), time, words.recalls(), false);
        }
    }

    /** A part of the agent's reply. All its parts, up to the user's next words, are one turn. */
    void reply(String text, @Nullable Instant time, boolean unfinished) {
        int last = turns.size() - 1;
        if (last < 0 || turns.get(last).speaker() != Speaker.ASSISTANT) {
            add(Speaker.ASSISTANT, text.strip(), time, List.of(), unfinished);
            return;
        }
        Turn reply = turns.get(last);
        String whole = text.isBlank() ? reply.text() : (reply.text() + "\n\n" + text).strip();
        replace(
                last,
                new Turn(
                        reply.number(),
                        Speaker.ASSISTANT,
                        clip(whole, MAX_WORDS_LENGTH),
                        reply.time(),
                        reply.recalls(),
                        unfinished,
                        reply.toolResults()));
    }

    /** A tool's result within the reply that is being read. */
    void toolResult(String text) {
        int last = turns.size() - 1;
        if (text.isBlank() || last < 0 || turns.get(last).speaker() != Speaker.ASSISTANT) {
            return;
        }
        Turn reply = turns.get(last);
        List<String> results = new ArrayList<>(reply.toolResults());
        results.add(clip(text, MAX_TOOL_LENGTH));
        List<String> kept = results.subList(Math.max(0, results.size() - MAX_TOOL_RESULTS), results.size());
        replace(
                last,
                new Turn(
                        reply.number(),
                        Speaker.ASSISTANT,
                        reply.text(),
                        reply.time(),
                        reply.recalls(),
                        reply.truncated(),
                        kept));
    }

    /** Memory put before the model, which belongs to the user's message that is being answered. */
    void recall(Recall recall) {
        for (int i = turns.size() - 1; i >= 0; i--) {
            Turn turn = turns.get(i);
            if (turn.speaker() == Speaker.USER) {
                Set<Recall> recalls = new LinkedHashSet<>(turn.recalls());
                recalls.add(compact(recall));
                replace(
                        i,
                        new Turn(
                                turn.number(),
                                Speaker.USER,
                                turn.text(),
                                turn.time(),
                                List.copyOf(recalls),
                                turn.truncated()));
                return;
            }
        }
        recallsForNextTurn.add(compact(recall));
    }

    List<Turn> turns() {
        return turns;
    }

    /** Lets its first turns go, and tells how many are gone in all. The rest keep their numbers. */
    int forget(int count) {
        List<Turn> first = turns.subList(0, count);
        growth.accept(-Budget.weightOf(first));
        first.clear();
        forgotten += count;
        return forgotten;
    }

    private void replace(int position, Turn turn) {
        growth.accept(Budget.weightOf(turn) - Budget.weightOf(turns.set(position, turn)));
    }

    /** The same memory file is recalled in session after session, so its text is held once. */
    private static Recall compact(Recall recall) {
        return new Recall(
                recall.memoryId(),
                recall.file(),
                clip(recall.text(), MAX_RECALL_LENGTH).intern(),
                recall.automatic());
    }

    private static String clip(String written, int limit) {
        // Some systems write an accent as a character of its own.
        return Normalizer.normalize(ends(written, limit), Normalizer.Form.NFC);
    }

    /** A question often follows a pasted text, and an answer ends a long reply. */
    private static String ends(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        int head = text.offsetByCodePoints(limit / 2, -1);
        int tail = text.offsetByCodePoints(text.length() - limit / 2, 2);
        return text.substring(0, head) + "\n…\n" + text.substring(tail);
    }
}
