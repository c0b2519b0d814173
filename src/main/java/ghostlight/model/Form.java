package ghostlight.model;

/** The shape that a memory has in its store. */
public enum Form {
    RECORD,
    ITEM,
    PARAGRAPH,
    HEADING,
    TABLE_ROW,
    /** A front-matter field. The text is the field's value; its key ends the memory's subject trail. */
    FIELD,
    /** A list item that links to a topic file and summarises it. */
    INDEX_LINE,
    CODE
}
