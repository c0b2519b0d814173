package ghostlight.slots.facts.prose;

import java.util.List;
import java.util.Set;

/** Tells what a user says to an assistant from what is noted down about the world. */
public final class ChatTurns {
    private static final Set<String> SPEAKER = Set.of("i", "my", "we", "our", "我");

    private ChatTurns() {}

    /** A sum, a text to work on or an order, in which the speaker tells nothing about themselves. */
    public static boolean setsATask(List<Sentence> sentences) {
        return addressesSomeone(sentences) && !hasSpeaker(sentences);
    }

    private static boolean addressesSomeone(List<Sentence> sentences) {
        return sentences.stream().anyMatch(sentence -> asks(sentence) || orders(sentence));
    }

    private static boolean asks(Sentence sentence) {
        return sentence.word(sentence.size() - 1).equals("?");
    }

    private static boolean orders(Sentence sentence) {
        return sentence.clauses().stream().limit(2).anyMatch(clause -> {
            int verb = sentence.skip(clause.from(), Sign.NOW);
            return sentence.is(verb, Sign.ORDER) && sentence.is(verb + 1, Sign.STOP);
        });
    }

    private static boolean hasSpeaker(List<Sentence> sentences) {
        return sentences.stream()
                .flatMap(sentence -> sentence.tokens().stream())
                .anyMatch(token -> SPEAKER.contains(token.word()));
    }
}
