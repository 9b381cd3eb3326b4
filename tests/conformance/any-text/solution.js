const appendMark = (texts, mark) => texts.map((text) => text + mark);
