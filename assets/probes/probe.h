#ifdef __cplusplus
extern "C" {
#endif
int queens_probe_enter(int site, int depth);
void queens_probe_note(int frame, int site, int value);
#ifdef __cplusplus
}
#endif
