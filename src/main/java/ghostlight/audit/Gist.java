package ghostlight.audit;

import ghostlight.model.Memory;

/**
 * What a memory says, apart from spelling and filler. Memories with equal gists state the same fact.
 *
 * @param subject the heading or table above it, where its words mean little without one
 */
record Gist(String scope, String subject, String words) {
    /** Whether the memory states something, rather than naming or laying out what does. */
    static boolean isStatement(Memory memory) {
        return switch (memory.form()) {
            case RECORD, ITEM, PARAGRAPH, TABLE_ROW -> !endsInColon(memory.text()) && hasLetter(memory.text());
            case HEADING, FIELD, INDEX_LINE, CODE -> false;
        };
    }

    private static boolean hasLetter(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isLetter(text.codePointAt(at))) {
                return true;
            }
        }
        return false;
    }

    private static boolean endsInColon(String text) {
        int last = text.length() - 1;
        while (last >= 0 && "*_ ".indexOf(text.charAt(last)) >= 0) {
            last--;
        }
        return last >= 0 && ":：".indexOf(text.charAt(last)) >= 0;
    }
}
