package ghostlight.lab;

import ghostlight.language.Secrets;
import ghostlight.model.Excerpts;
import ghostlight.model.Query;

/**
 * A model's answer.
 *
 * @param trial the position of its request in the run
 */
public record Response(int trial, String text, Query.Answer answer) {
    private static final String END_OF_THOUGHT = "</think>";
    private static final int LONGEST = 4000;

    /** A cut-off answer is counted apart, whatever it had said so far. */
    static Response of(int trial, AnswerKey key, String reply, boolean cutOff) {
        int thought = reply.lastIndexOf(END_OF_THOUGHT);
        String said = Secrets.mask(thought < 0 ? reply : reply.substring(thought + END_OF_THOUGHT.length()))
                .strip();
        String text = said.length() > LONGEST ? Excerpts.shorten(said, LONGEST) : said;
        return new Response(trial, text, cutOff ? Query.Answer.UNANSWERED : key.classOf(text));
    }
}
