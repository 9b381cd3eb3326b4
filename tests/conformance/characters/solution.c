char letterAt(const char* text, uint32_t index) {
    return text[index];
}
