package ghostlight.slots.facts.prose;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells what a user says of themselves from the tasks that they set, and from what an assistant answers. */
public final class ChatTurns {
    private static final Set<String> SPEAKER = Set.of("i", "my", "mine", "we", "our", "我");
    private static final Set<String> AMOUNTS = Set.of("many", "much", "far", "long", "old", "fast");

    private static final Set<String> ME = Set.of("me", "us");

    private ChatTurns() {}

    /** A sum, a text to work on or an order, in which the speaker tells nothing about themselves. */
    public static boolean setsATask(List<Sentence> sentences) {
        return sentences.stream().noneMatch(ChatTurns::hasSpeaker) && givesWork(sentences);
    }

    /** An assistant's answer: several sentences with advice in them, and nothing about their speaker. */
    public static boolean advises(List<Sentence> sentences) {
        return sentences.size() > 1
                && sentences.stream().anyMatch(sentence -> sentence.has(sentence.whole(), Sign.ADVICE))
                && sentences.stream().noneMatch(ChatTurns::tellsOfSpeaker);
    }

    private static boolean tellsOfSpeaker(Sentence sentence) {
        return IntStream.range(0, sentence.size())
                .anyMatch(at -> SPEAKER.contains(sentence.word(at)) && !sentence.is(at, Sign.ADVICE));
    }

    private static boolean givesWork(List<Sentence> sentences) {
        return sentences.stream().anyMatch(sentence -> asksForAnAmount(sentence) || orders(sentence));
    }

    private static boolean asksForAnAmount(Sentence sentence) {
        return sentence.word(0).equals("how") && AMOUNTS.contains(sentence.word(1));
    }

    private static boolean orders(Sentence sentence) {
        return sentence.clauses().stream().limit(2).anyMatch(clause -> {
            int verb = sentence.skip(clause.from(), Sign.NOW);
            return sentence.is(verb, Sign.ORDER) && sentence.is(verb + 1, Sign.STOP);
        });
    }

    /** Whether a sentence says "I" or "my", or follows one that does or that asks a question. */
    public static boolean isInFirstPerson(Sentence sentence) {
        return hasSpeaker(sentence)
                || sentence.previous().filter(ChatTurns::isUsers).isPresent();
    }

    private static boolean hasSpeaker(Sentence sentence) {
        return sentence.has(sentence.whole(), SPEAKER);
    }

    private static boolean isUsers(Sentence sentence) {
        return hasSpeaker(sentence)
                || sentence.word(sentence.size() - 1).equals("?")
                || sentence.has(sentence.whole(), ME);
    }
}
