format: 1

# A start room with an exit to each of 500 bare rooms.
world: {name: Bench, start: start}
rooms:
  start:
    name: Start
    description: The benchmark starts here.
    exits:
      r0: r0
      r1: r1
      r2: r2
      r3: r3
      r4: r4
      r5: r5
      r6: r6
      r7: r7
      r8: r8
      r9: r9
      r10: r10
      r11: r11
      r12: r12
      r13: r13
      r14: r14
      r15: r15
      r16: r16
      r17: r17
      r18: r18
      r19: r19
      r20: r20
      r21: r21
      r22: r22
      r23: r23
      r24: r24
      r25: r25
      r26: r26
      r27: r27
      r28: r28
      r29: r29
      r30: r30
      r31: r31
      r32: r32
      r33: r33
      r34: r34
      r35: r35
      r36: r36
      r37: r37
      r38: r38
      r39: r39
      r40: r40
      r41: r41
      r42: r42
      r43: r43
      r44: r44
      r45: r45
      r46: r46
      r47: r47
      r48: r48
      r49: r49
      r50: r50
      r51: r51
      r52: r52
      r53: r53
      r54: r54
      r55: r55
      r56: r56
      r57: r57
      r58: r58
      r59: r59
      r60: r60
      r61: r61
      r62: r62
      r63: r63
      r64: r64
      r65: r65
      r66: r66
      r67: r67
      r68: r68
      r69: r69
      r70: r70
      r71: r71
      r72: r72
      r73: r73
      r74: r74
      r75: r75
      r76: r76
      r77: r77
      r78: r78
      r79: r79
      r80: r80
      r81: r81
      r82: r82
      r83: r83
      r84: r84
      r85: r85
      r86: r86
      r87: r87
      r88: r88
      r89: r89
      r90: r90
      r91: r91
      r92: r92
      r93: r93
      r94: r94
      r95: r95
      r96: r96
      r97: r97
      r98: r98
      r99: r99
      r100: r100
      r101: r101
      r102: r102
      r103: r103
      r104: r104
      r105: r105
      r106: r106
      r107: r107
      r108: r108
      r109: r109
      r110: r110
      r111: r111
      r112: r112
      r113: r113
      r114: r114
      r115: r115
      r116: r116
      r117: r117
      r118: r118
      r119: r119
      r120: r120
      r121: r121
      r122: r122
      r123: r123
      r124: r124
      r125: r125
      r126: r126
      r127: r127
      r128: r128
      r129: r129
      r130: r130
      r131: r131
      r132: r132
      r133: r133
      r134: r134
      r135: r135
      r136: r136
      r137: r137
      r138: r138
      r139: r139
      r140: r140
      r141: r141
      r142: r142
      r143: r143
      r144: r144
      r145: r145
      r146: r146
      r147: r147
      r148: r148
      r149: r149
      r150: r150
      r151: r151
      r152: r152
      r153: r153
      r154: r154
      r155: r155
      r156: r156
      r157: r157
      r158: r158
      r159: r159
      r160: r160
      r161: r161
      r162: r162
      r163: r163
      r164: r164
      r165: r165
      r166: r166
      r167: r167
      r168: r168
      r169: r169
      r170: r170
      r171: r171
      r172: r172
      r173: r173
      r174: r174
      r175: r175
      r176: r176
      r177: r177
      r178: r178
      r179: r179
      r180: r180
      r181: r181
      r182: r182
      r183: r183
      r184: r184
      r185: r185
      r186: r186
      r187: r187
      r188: r188
      r189: r189
      r190: r190
      r191: r191
      r192: r192
      r193: r193
      r194: r194
      r195: r195
      r196: r196
      r197: r197
      r198: r198
      r199: r199
      r200: r200
      r201: r201
      r202: r202
      r203: r203
      r204: r204
      r205: r205
      r206: r206
      r207: r207
      r208: r208
      r209: r209
      r210: r210
      r211: r211
      r212: r212
      r213: r213
      r214: r214
      r215: r215
      r216: r216
      r217: r217
      r218: r218
      r219: r219
      r220: r220
      r221: r221
      r222: r222
      r223: r223
      r224: r224
      r225: r225
      r226: r226
      r227: r227
      r228: r228
      r229: r229
      r230: r230
      r231: r231
      r232: r232
      r233: r233
      r234: r234
      r235: r235
      r236: r236
      r237: r237
      r238: r238
      r239: r239
      r240: r240
      r241: r241
      r242: r242
      r243: r243
      r244: r244
      r245: r245
      r246: r246
      r247: r247
      r248: r248
      r249: r249
      r250: r250
      r251: r251
      r252: r252
      r253: r253
      r254: r254
      r255: r255
      r256: r256
      r257: r257
      r258: r258
      r259: r259
      r260: r260
      r261: r261
      r262: r262
      r263: r263
      r264: r264
      r265: r265
      r266: r266
      r267: r267
      r268: r268
      r269: r269
      r270: r270
      r271: r271
      r272: r272
      r273: r273
      r274: r274
      r275: r275
      r276: r276
      r277: r277
      r278: r278
      r279: r279
      r280: r280
      r281: r281
      r282: r282
      r283: r283
      r284: r284
      r285: r285
      r286: r286
      r287: r287
      r288: r288
      r289: r289
      r290: r290
      r291: r291
      r292: r292
      r293: r293
      r294: r294
      r295: r295
      r296: r296
      r297: r297
      r298: r298
      r299: r299
      r300: r300
      r301: r301
      r302: r302
      r303: r303
      r304: r304
      r305: r305
      r306: r306
      r307: r307
      r308: r308
      r309: r309
      r310: r310
      r311: r311
      r312: r312
      r313: r313
      r314: r314
      r315: r315
      r316: r316
      r317: r317
      r318: r318
      r319: r319
      r320: r320
      r321: r321
      r322: r322
      r323: r323
      r324: r324
      r325: r325
      r326: r326
      r327: r327
      r328: r328
      r329: r329
      r330: r330
      r331: r331
      r332: r332
      r333: r333
      r334: r334
      r335: r335
      r336: r336
      r337: r337
      r338: r338
      r339: r339
      r340: r340
      r341: r341
      r342: r342
      r343: r343
      r344: r344
      r345: r345
      r346: r346
      r347: r347
      r348: r348
      r349: r349
      r350: r350
      r351: r351
      r352: r352
      r353: r353
      r354: r354
      r355: r355
      r356: r356
      r357: r357
      r358: r358
      r359: r359
      r360: r360
      r361: r361
      r362: r362
      r363: r363
      r364: r364
      r365: r365
      r366: r366
      r367: r367
      r368: r368
      r369: r369
      r370: r370
      r371: r371
      r372: r372
      r373: r373
      r374: r374
      r375: r375
      r376: r376
      r377: r377
      r378: r378
      r379: r379
      r380: r380
      r381: r381
      r382: r382
      r383: r383
      r384: r384
      r385: r385
      r386: r386
      r387: r387
      r388: r388
      r389: r389
      r390: r390
      r391: r391
      r392: r392
      r393: r393
      r394: r394
      r395: r395
      r396: r396
      r397: r397
      r398: r398
      r399: r399
      r400: r400
      r401: r401
      r402: r402
      r403: r403
      r404: r404
      r405: r405
      r406: r406
      r407: r407
      r408: r408
      r409: r409
      r410: r410
      r411: r411
      r412: r412
      r413: r413
      r414: r414
      r415: r415
      r416: r416
      r417: r417
      r418: r418
      r419: r419
      r420: r420
      r421: r421
      r422: r422
      r423: r423
      r424: r424
      r425: r425
      r426: r426
      r427: r427
      r428: r428
      r429: r429
      r430: r430
      r431: r431
      r432: r432
      r433: r433
      r434: r434
      r435: r435
      r436: r436
      r437: r437
      r438: r438
      r439: r439
      r440: r440
      r441: r441
      r442: r442
      r443: r443
      r444: r444
      r445: r445
      r446: r446
      r447: r447
      r448: r448
      r449: r449
      r450: r450
      r451: r451
      r452: r452
      r453: r453
      r454: r454
      r455: r455
      r456: r456
      r457: r457
      r458: r458
      r459: r459
      r460: r460
      r461: r461
      r462: r462
      r463: r463
      r464: r464
      r465: r465
      r466: r466
      r467: r467
      r468: r468
      r469: r469
      r470: r470
      r471: r471
      r472: r472
      r473: r473
      r474: r474
      r475: r475
      r476: r476
      r477: r477
      r478: r478
      r479: r479
      r480: r480
      r481: r481
      r482: r482
      r483: r483
      r484: r484
      r485: r485
      r486: r486
      r487: r487
      r488: r488
      r489: r489
      r490: r490
      r491: r491
      r492: r492
      r493: r493
      r494: r494
      r495: r495
      r496: r496
      r497: r497
      r498: r498
      r499: r499
  r0: {name: Room 0, description: This is a room., exits: {back: start}}
  r1: {name: Room 1, description: This is a room., exits: {back: start}}
  r2: {name: Room 2, description: This is a room., exits: {back: start}}
  r3: {name: Room 3, description: This is a room., exits: {back: start}}
  r4: {name: Room 4, description: This is a room., exits: {back: start}}
  r5: {name: Room 5, description: This is a room., exits: {back: start}}
  r6: {name: Room 6, description: This is a room., exits: {back: start}}
  r7: {name: Room 7, description: This is a room., exits: {back: start}}
  r8: {name: Room 8, description: This is a room., exits: {back: start}}
  r9: {name: Room 9, description: This is a room., exits: {back: start}}
  r10: {name: Room 10, description: This is a room., exits: {back: start}}
  r11: {name: Room 11, description: This is a room., exits: {back: start}}
  r12: {name: Room 12, description: This is a room., exits: {back: start}}
  r13: {name: Room 13, description: This is a room., exits: {back: start}}
  r14: {name: Room 14, description: This is a room., exits: {back: start}}
  r15: {name: Room 15, description: This is a room., exits: {back: start}}
  r16: {name: Room 16, description: This is a room., exits: {back: start}}
  r17: {name: Room 17, description: This is a room., exits: {back: start}}
  r18: {name: Room 18, description: This is a room., exits: {back: start}}
  r19: {name: Room 19, description: This is a room., exits: {back: start}}
  r20: {name: Room 20, description: This is a room., exits: {back: start}}
  r21: {name: Room 21, description: This is a room., exits: {back: start}}
  r22: {name: Room 22, description: This is a room., exits: {back: start}}
  r23: {name: Room 23, description: This is a room., exits: {back: start}}
  r24: {name: Room 24, description: This is a room., exits: {back: start}}
  r25: {name: Room 25, description: This is a room., exits: {back: start}}
  r26: {name: Room 26, description: This is a room., exits: {back: start}}
  r27: {name: Room 27, description: This is a room., exits: {back: start}}
  r28: {name: Room 28, description: This is a room., exits: {back: start}}
  r29: {name: Room 29, description: This is a room., exits: {back: start}}
  r30: {name: Room 30, description: This is a room., exits: {back: start}}
  r31: {name: Room 31, description: This is a room., exits: {back: start}}
  r32: {name: Room 32, description: This is a room., exits: {back: start}}
  r33: {name: Room 33, description: This is a room., exits: {back: start}}
  r34: {name: Room 34, description: This is a room., exits: {back: start}}
  r35: {name: Room 35, description: This is a room., exits: {back: start}}
  r36: {name: Room 36, description: This is a room., exits: {back: start}}
  r37: {name: Room 37, description: This is a room., exits: {back: start}}
  r38: {name: Room 38, description: This is a room., exits: {back: start}}
  r39: {name: Room 39, description: This is a room., exits: {back: start}}
  r40: {name: Room 40, description: This is a room., exits: {back: start}}
  r41: {name: Room 41, description: This is a room., exits: {back: start}}
  r42: {name: Room 42, description: This is a room., exits: {back: start}}
  r43: {name: Room 43, description: This is a room., exits: {back: start}}
  r44: {name: Room 44, description: This is a room., exits: {back: start}}
  r45: {name: Room 45, description: This is a room., exits: {back: start}}
  r46: {name: Room 46, description: This is a room., exits: {back: start}}
  r47: {name: Room 47, description: This is a room., exits: {back: start}}
  r48: {name: Room 48, description: This is a room., exits: {back: start}}
  r49: {name: Room 49, description: This is a room., exits: {back: start}}
  r50: {name: Room 50, description: This is a room., exits: {back: start}}
  r51: {name: Room 51, description: This is a room., exits: {back: start}}
  r52: {name: Room 52, description: This is a room., exits: {back: start}}
  r53: {name: Room 53, description: This is a room., exits: {back: start}}
  r54: {name: Room 54, description: This is a room., exits: {back: start}}
  r55: {name: Room 55, description: This is a room., exits: {back: start}}
  r56: {name: Room 56, description: This is a room., exits: {back: start}}
  r57: {name: Room 57, description: This is a room., exits: {back: start}}
  r58: {name: Room 58, description: This is a room., exits: {back: start}}
  r59: {name: Room 59, description: This is a room., exits: {back: start}}
  r60: {name: Room 60, description: This is a room., exits: {back: start}}
  r61: {name: Room 61, description: This is a room., exits: {back: start}}
  r62: {name: Room 62, description: This is a room., exits: {back: start}}
  r63: {name: Room 63, description: This is a room., exits: {back: start}}
  r64: {name: Room 64, description: This is a room., exits: {back: start}}
  r65: {name: Room 65, description: This is a room., exits: {back: start}}
  r66: {name: Room 66, description: This is a room., exits: {back: start}}
  r67: {name: Room 67, description: This is a room., exits: {back: start}}
  r68: {name: Room 68, description: This is a room., exits: {back: start}}
  r69: {name: Room 69, description: This is a room., exits: {back: start}}
  r70: {name: Room 70, description: This is a room., exits: {back: start}}
  r71: {name: Room 71, description: This is a room., exits: {back: start}}
  r72: {name: Room 72, description: This is a room., exits: {back: start}}
  r73: {name: Room 73, description: This is a room., exits: {back: start}}
  r74: {name: Room 74, description: This is a room., exits: {back: start}}
  r75: {name: Room 75, description: This is a room., exits: {back: start}}
  r76: {name: Room 76, description: This is a room., exits: {back: start}}
  r77: {name: Room 77, description: This is a room., exits: {back: start}}
  r78: {name: Room 78, description: This is a room., exits: {back: start}}
  r79: {name: Room 79, description: This is a room., exits: {back: start}}
  r80: {name: Room 80, description: This is a room., exits: {back: start}}
  r81: {name: Room 81, description: This is a room., exits: {back: start}}
  r82: {name: Room 82, description: This is a room., exits: {back: start}}
  r83: {name: Room 83, description: This is a room., exits: {back: start}}
  r84: {name: Room 84, description: This is a room., exits: {back: start}}
  r85: {name: Room 85, description: This is a room., exits: {back: start}}
  r86: {name: Room 86, description: This is a room., exits: {back: start}}
  r87: {name: Room 87, description: This is a room., exits: {back: start}}
  r88: {name: Room 88, description: This is a room., exits: {back: start}}
  r89: {name: Room 89, description: This is a room., exits: {back: start}}
  r90: {name: Room 90, description: This is a room., exits: {back: start}}
  r91: {name: Room 91, description: This is a room., exits: {back: start}}
  r92: {name: Room 92, description: This is a room., exits: {back: start}}
  r93: {name: Room 93, description: This is a room., exits: {back: start}}
  r94: {name: Room 94, description: This is a room., exits: {back: start}}
  r95: {name: Room 95, description: This is a room., exits: {back: start}}
  r96: {name: Room 96, description: This is a room., exits: {back: start}}
  r97: {name: Room 97, description: This is a room., exits: {back: start}}
  r98: {name: Room 98, description: This is a room., exits: {back: start}}
  r99: {name: Room 99, description: This is a room., exits: {back: start}}
  r100: {name: Room 100, description: This is a room., exits: {back: start}}
  r101: {name: Room 101, description: This is a room., exits: {back: start}}
  r102: {name: Room 102, description: This is a room., exits: {back: start}}
  r103: {name: Room 103, description: This is a room., exits: {back: start}}
  r104: {name: Room 104, description: This is a room., exits: {back: start}}
  r105: {name: Room 105, description: This is a room., exits: {back: start}}
  r106: {name: Room 106, description: This is a room., exits: {back: start}}
  r107: {name: Room 107, description: This is a room., exits: {back: start}}
  r108: {name: Room 108, description: This is a room., exits: {back: start}}
  r109: {name: Room 109, description: This is a room., exits: {back: start}}
  r110: {name: Room 110, description: This is a room., exits: {back: start}}
  r111: {name: Room 111, description: This is a room., exits: {back: start}}
  r112: {name: Room 112, description: This is a room., exits: {back: start}}
  r113: {name: Room 113, description: This is a room., exits: {back: start}}
  r114: {name: Room 114, description: This is a room., exits: {back: start}}
  r115: {name: Room 115, description: This is a room., exits: {back: start}}
  r116: {name: Room 116, description: This is a room., exits: {back: start}}
  r117: {name: Room 117, description: This is a room., exits: {back: start}}
  r118: {name: Room 118, description: This is a room., exits: {back: start}}
  r119: {name: Room 119, description: This is a room., exits: {back: start}}
  r120: {name: Room 120, description: This is a room., exits: {back: start}}
  r121: {name: Room 121, description: This is a room., exits: {back: start}}
  r122: {name: Room 122, description: This is a room., exits: {back: start}}
  r123: {name: Room 123, description: This is a room., exits: {back: start}}
  r124: {name: Room 124, description: This is a room., exits: {back: start}}
  r125: {name: Room 125, description: This is a room., exits: {back: start}}
  r126: {name: Room 126, description: This is a room., exits: {back: start}}
  r127: {name: Room 127, description: This is a room., exits: {back: start}}
  r128: {name: Room 128, description: This is a room., exits: {back: start}}
  r129: {name: Room 129, description: This is a room., exits: {back: start}}
  r130: {name: Room 130, description: This is a room., exits: {back: start}}
  r131: {name: Room 131, description: This is a room., exits: {back: start}}
  r132: {name: Room 132, description: This is a room., exits: {back: start}}
  r133: {name: Room 133, description: This is a room., exits: {back: start}}
  r134: {name: Room 134, description: This is a room., exits: {back: start}}
  r135: {name: Room 135, description: This is a room., exits: {back: start}}
  r136: {name: Room 136, description: This is a room., exits: {back: start}}
  r137: {name: Room 137, description: This is a room., exits: {back: start}}
  r138: {name: Room 138, description: This is a room., exits: {back: start}}
  r139: {name: Room 139, description: This is a room., exits: {back: start}}
  r140: {name: Room 140, description: This is a room., exits: {back: start}}
  r141: {name: Room 141, description: This is a room., exits: {back: start}}
  r142: {name: Room 142, description: This is a room., exits: {back: start}}
  r143: {name: Room 143, description: This is a room., exits: {back: start}}
  r144: {name: Room 144, description: This is a room., exits: {back: start}}
  r145: {name: Room 145, description: This is a room., exits: {back: start}}
  r146: {name: Room 146, description: This is a room., exits: {back: start}}
  r147: {name: Room 147, description: This is a room., exits: {back: start}}
  r148: {name: Room 148, description: This is a room., exits: {back: start}}
  r149: {name: Room 149, description: This is a room., exits: {back: start}}
  r150: {name: Room 150, description: This is a room., exits: {back: start}}
  r151: {name: Room 151, description: This is a room., exits: {back: start}}
  r152: {name: Room 152, description: This is a room., exits: {back: start}}
  r153: {name: Room 153, description: This is a room., exits: {back: start}}
  r154: {name: Room 154, description: This is a room., exits: {back: start}}
  r155: {name: Room 155, description: This is a room., exits: {back: start}}
  r156: {name: Room 156, description: This is a room., exits: {back: start}}
  r157: {name: Room 157, description: This is a room., exits: {back: start}}
  r158: {name: Room 158, description: This is a room., exits: {back: start}}
  r159: {name: Room 159, description: This is a room., exits: {back: start}}
  r160: {name: Room 160, description: This is a room., exits: {back: start}}
  r161: {name: Room 161, description: This is a room., exits: {back: start}}
  r162: {name: Room 162, description: This is a room., exits: {back: start}}
  r163: {name: Room 163, description: This is a room., exits: {back: start}}
  r164: {name: Room 164, description: This is a room., exits: {back: start}}
  r165: {name: Room 165, description: This is a room., exits: {back: start}}
  r166: {name: Room 166, description: This is a room., exits: {back: start}}
  r167: {name: Room 167, description: This is a room., exits: {back: start}}
  r168: {name: Room 168, description: This is a room., exits: {back: start}}
  r169: {name: Room 169, description: This is a room., exits: {back: start}}
  r170: {name: Room 170, description: This is a room., exits: {back: start}}
  r171: {name: Room 171, description: This is a room., exits: {back: start}}
  r172: {name: Room 172, description: This is a room., exits: {back: start}}
  r173: {name: Room 173, description: This is a room., exits: {back: start}}
  r174: {name: Room 174, description: This is a room., exits: {back: start}}
  r175: {name: Room 175, description: This is a room., exits: {back: start}}
  r176: {name: Room 176, description: This is a room., exits: {back: start}}
  r177: {name: Room 177, description: This is a room., exits: {back: start}}
  r178: {name: Room 178, description: This is a room., exits: {back: start}}
  r179: {name: Room 179, description: This is a room., exits: {back: start}}
  r180: {name: Room 180, description: This is a room., exits: {back: start}}
  r181: {name: Room 181, description: This is a room., exits: {back: start}}
  r182: {name: Room 182, description: This is a room., exits: {back: start}}
  r183: {name: Room 183, description: This is a room., exits: {back: start}}
  r184: {name: Room 184, description: This is a room., exits: {back: start}}
  r185: {name: Room 185, description: This is a room., exits: {back: start}}
  r186: {name: Room 186, description: This is a room., exits: {back: start}}
  r187: {name: Room 187, description: This is a room., exits: {back: start}}
  r188: {name: Room 188, description: This is a room., exits: {back: start}}
  r189: {name: Room 189, description: This is a room., exits: {back: start}}
  r190: {name: Room 190, description: This is a room., exits: {back: start}}
  r191: {name: Room 191, description: This is a room., exits: {back: start}}
  r192: {name: Room 192, description: This is a room., exits: {back: start}}
  r193: {name: Room 193, description: This is a room., exits: {back: start}}
  r194: {name: Room 194, description: This is a room., exits: {back: start}}
  r195: {name: Room 195, description: This is a room., exits: {back: start}}
  r196: {name: Room 196, description: This is a room., exits: {back: start}}
  r197: {name: Room 197, description: This is a room., exits: {back: start}}
  r198: {name: Room 198, description: This is a room., exits: {back: start}}
  r199: {name: Room 199, description: This is a room., exits: {back: start}}
  r200: {name: Room 200, description: This is a room., exits: {back: start}}
  r201: {name: Room 201, description: This is a room., exits: {back: start}}
  r202: {name: Room 202, description: This is a room., exits: {back: start}}
  r203: {name: Room 203, description: This is a room., exits: {back: start}}
  r204: {name: Room 204, description: This is a room., exits: {back: start}}
  r205: {name: Room 205, description: This is a room., exits: {back: start}}
  r206: {name: Room 206, description: This is a room., exits: {back: start}}
  r207: {name: Room 207, description: This is a room., exits: {back: start}}
  r208: {name: Room 208, description: This is a room., exits: {back: start}}
  r209: {name: Room 209, description: This is a room., exits: {back: start}}
  r210: {name: Room 210, description: This is a room., exits: {back: start}}
  r211: {name: Room 211, description: This is a room., exits: {back: start}}
  r212: {name: Room 212, description: This is a room., exits: {back: start}}
  r213: {name: Room 213, description: This is a room., exits: {back: start}}
  r214: {name: Room 214, description: This is a room., exits: {back: start}}
  r215: {name: Room 215, description: This is a room., exits: {back: start}}
  r216: {name: Room 216, description: This is a room., exits: {back: start}}
  r217: {name: Room 217, description: This is a room., exits: {back: start}}
  r218: {name: Room 218, description: This is a room., exits: {back: start}}
  r219: {name: Room 219, description: This is a room., exits: {back: start}}
  r220: {name: Room 220, description: This is a room., exits: {back: start}}
  r221: {name: Room 221, description: This is a room., exits: {back: start}}
  r222: {name: Room 222, description: This is a room., exits: {back: start}}
  r223: {name: Room 223, description: This is a room., exits: {back: start}}
  r224: {name: Room 224, description: This is a room., exits: {back: start}}
  r225: {name: Room 225, description: This is a room., exits: {back: start}}
  r226: {name: Room 226, description: This is a room., exits: {back: start}}
  r227: {name: Room 227, description: This is a room., exits: {back: start}}
  r228: {name: Room 228, description: This is a room., exits: {back: start}}
  r229: {name: Room 229, description: This is a room., exits: {back: start}}
  r230: {name: Room 230, description: This is a room., exits: {back: start}}
  r231: {name: Room 231, description: This is a room., exits: {back: start}}
  r232: {name: Room 232, description: This is a room., exits: {back: start}}
  r233: {name: Room 233, description: This is a room., exits: {back: start}}
  r234: {name: Room 234, description: This is a room., exits: {back: start}}
  r235: {name: Room 235, description: This is a room., exits: {back: start}}
  r236: {name: Room 236, description: This is a room., exits: {back: start}}
  r237: {name: Room 237, description: This is a room., exits: {back: start}}
  r238: {name: Room 238, description: This is a room., exits: {back: start}}
  r239: {name: Room 239, description: This is a room., exits: {back: start}}
  r240: {name: Room 240, description: This is a room., exits: {back: start}}
  r241: {name: Room 241, description: This is a room., exits: {back: start}}
  r242: {name: Room 242, description: This is a room., exits: {back: start}}
  r243: {name: Room 243, description: This is a room., exits: {back: start}}
  r244: {name: Room 244, description: This is a room., exits: {back: start}}
  r245: {name: Room 245, description: This is a room., exits: {back: start}}
  r246: {name: Room 246, description: This is a room., exits: {back: start}}
  r247: {name: Room 247, description: This is a room., exits: {back: start}}
  r248: {name: Room 248, description: This is a room., exits: {back: start}}
  r249: {name: Room 249, description: This is a room., exits: {back: start}}
  r250: {name: Room 250, description: This is a room., exits: {back: start}}
  r251: {name: Room 251, description: This is a room., exits: {back: start}}
  r252: {name: Room 252, description: This is a room., exits: {back: start}}
  r253: {name: Room 253, description: This is a room., exits: {back: start}}
  r254: {name: Room 254, description: This is a room., exits: {back: start}}
  r255: {name: Room 255, description: This is a room., exits: {back: start}}
  r256: {name: Room 256, description: This is a room., exits: {back: start}}
  r257: {name: Room 257, description: This is a room., exits: {back: start}}
  r258: {name: Room 258, description: This is a room., exits: {back: start}}
  r259: {name: Room 259, description: This is a room., exits: {back: start}}
  r260: {name: Room 260, description: This is a room., exits: {back: start}}
  r261: {name: Room 261, description: This is a room., exits: {back: start}}
  r262: {name: Room 262, description: This is a room., exits: {back: start}}
  r263: {name: Room 263, description: This is a room., exits: {back: start}}
  r264: {name: Room 264, description: This is a room., exits: {back: start}}
  r265: {name: Room 265, description: This is a room., exits: {back: start}}
  r266: {name: Room 266, description: This is a room., exits: {back: start}}
  r267: {name: Room 267, description: This is a room., exits: {back: start}}
  r268: {name: Room 268, description: This is a room., exits: {back: start}}
  r269: {name: Room 269, description: This is a room., exits: {back: start}}
  r270: {name: Room 270, description: This is a room., exits: {back: start}}
  r271: {name: Room 271, description: This is a room., exits: {back: start}}
  r272: {name: Room 272, description: This is a room., exits: {back: start}}
  r273: {name: Room 273, description: This is a room., exits: {back: start}}
  r274: {name: Room 274, description: This is a room., exits: {back: start}}
  r275: {name: Room 275, description: This is a room., exits: {back: start}}
  r276: {name: Room 276, description: This is a room., exits: {back: start}}
  r277: {name: Room 277, description: This is a room., exits: {back: start}}
  r278: {name: Room 278, description: This is a room., exits: {back: start}}
  r279: {name: Room 279, description: This is a room., exits: {back: start}}
  r280: {name: Room 280, description: This is a room., exits: {back: start}}
  r281: {name: Room 281, description: This is a room., exits: {back: start}}
  r282: {name: Room 282, description: This is a room., exits: {back: start}}
  r283: {name: Room 283, description: This is a room., exits: {back: start}}
  r284: {name: Room 284, description: This is a room., exits: {back: start}}
  r285: {name: Room 285, description: This is a room., exits: {back: start}}
  r286: {name: Room 286, description: This is a room., exits: {back: start}}
  r287: {name: Room 287, description: This is a room., exits: {back: start}}
  r288: {name: Room 288, description: This is a room., exits: {back: start}}
  r289: {name: Room 289, description: This is a room., exits: {back: start}}
  r290: {name: Room 290, description: This is a room., exits: {back: start}}
  r291: {name: Room 291, description: This is a room., exits: {back: start}}
  r292: {name: Room 292, description: This is a room., exits: {back: start}}
  r293: {name: Room 293, description: This is a room., exits: {back: start}}
  r294: {name: Room 294, description: This is a room., exits: {back: start}}
  r295: {name: Room 295, description: This is a room., exits: {back: start}}
  r296: {name: Room 296, description: This is a room., exits: {back: start}}
  r297: {name: Room 297, description: This is a room., exits: {back: start}}
  r298: {name: Room 298, description: This is a room., exits: {back: start}}
  r299: {name: Room 299, description: This is a room., exits: {back: start}}
  r300: {name: Room 300, description: This is a room., exits: {back: start}}
  r301: {name: Room 301, description: This is a room., exits: {back: start}}
  r302: {name: Room 302, description: This is a room., exits: {back: start}}
  r303: {name: Room 303, description: This is a room., exits: {back: start}}
  r304: {name: Room 304, description: This is a room., exits: {back: start}}
  r305: {name: Room 305, description: This is a room., exits: {back: start}}
  r306: {name: Room 306, description: This is a room., exits: {back: start}}
  r307: {name: Room 307, description: This is a room., exits: {back: start}}
  r308: {name: Room 308, description: This is a room., exits: {back: start}}
  r309: {name: Room 309, description: This is a room., exits: {back: start}}
  r310: {name: Room 310, description: This is a room., exits: {back: start}}
  r311: {name: Room 311, description: This is a room., exits: {back: start}}
  r312: {name: Room 312, description: This is a room., exits: {back: start}}
  r313: {name: Room 313, description: This is a room., exits: {back: start}}
  r314: {name: Room 314, description: This is a room., exits: {back: start}}
  r315: {name: Room 315, description: This is a room., exits: {back: start}}
  r316: {name: Room 316, description: This is a room., exits: {back: start}}
  r317: {name: Room 317, description: This is a room., exits: {back: start}}
  r318: {name: Room 318, description: This is a room., exits: {back: start}}
  r319: {name: Room 319, description: This is a room., exits: {back: start}}
  r320: {name: Room 320, description: This is a room., exits: {back: start}}
  r321: {name: Room 321, description: This is a room., exits: {back: start}}
  r322: {name: Room 322, description: This is a room., exits: {back: start}}
  r323: {name: Room 323, description: This is a room., exits: {back: start}}
  r324: {name: Room 324, description: This is a room., exits: {back: start}}
  r325: {name: Room 325, description: This is a room., exits: {back: start}}
  r326: {name: Room 326, description: This is a room., exits: {back: start}}
  r327: {name: Room 327, description: This is a room., exits: {back: start}}
  r328: {name: Room 328, description: This is a room., exits: {back: start}}
  r329: {name: Room 329, description: This is a room., exits: {back: start}}
  r330: {name: Room 330, description: This is a room., exits: {back: start}}
  r331: {name: Room 331, description: This is a room., exits: {back: start}}
  r332: {name: Room 332, description: This is a room., exits: {back: start}}
  r333: {name: Room 333, description: This is a room., exits: {back: start}}
  r334: {name: Room 334, description: This is a room., exits: {back: start}}
  r335: {name: Room 335, description: This is a room., exits: {back: start}}
  r336: {name: Room 336, description: This is a room., exits: {back: start}}
  r337: {name: Room 337, description: This is a room., exits: {back: start}}
  r338: {name: Room 338, description: This is a room., exits: {back: start}}
  r339: {name: Room 339, description: This is a room., exits: {back: start}}
  r340: {name: Room 340, description: This is a room., exits: {back: start}}
  r341: {name: Room 341, description: This is a room., exits: {back: start}}
  r342: {name: Room 342, description: This is a room., exits: {back: start}}
  r343: {name: Room 343, description: This is a room., exits: {back: start}}
  r344: {name: Room 344, description: This is a room., exits: {back: start}}
  r345: {name: Room 345, description: This is a room., exits: {back: start}}
  r346: {name: Room 346, description: This is a room., exits: {back: start}}
  r347: {name: Room 347, description: This is a room., exits: {back: start}}
  r348: {name: Room 348, description: This is a room., exits: {back: start}}
  r349: {name: Room 349, description: This is a room., exits: {back: start}}
  r350: {name: Room 350, description: This is a room., exits: {back: start}}
  r351: {name: Room 351, description: This is a room., exits: {back: start}}
  r352: {name: Room 352, description: This is a room., exits: {back: start}}
  r353: {name: Room 353, description: This is a room., exits: {back: start}}
  r354: {name: Room 354, description: This is a room., exits: {back: start}}
  r355: {name: Room 355, description: This is a room., exits: {back: start}}
  r356: {name: Room 356, description: This is a room., exits: {back: start}}
  r357: {name: Room 357, description: This is a room., exits: {back: start}}
  r358: {name: Room 358, description: This is a room., exits: {back: start}}
  r359: {name: Room 359, description: This is a room., exits: {back: start}}
  r360: {name: Room 360, description: This is a room., exits: {back: start}}
  r361: {name: Room 361, description: This is a room., exits: {back: start}}
  r362: {name: Room 362, description: This is a room., exits: {back: start}}
  r363: {name: Room 363, description: This is a room., exits: {back: start}}
  r364: {name: Room 364, description: This is a room., exits: {back: start}}
  r365: {name: Room 365, description: This is a room., exits: {back: start}}
  r366: {name: Room 366, description: This is a room., exits: {back: start}}
  r367: {name: Room 367, description: This is a room., exits: {back: start}}
  r368: {name: Room 368, description: This is a room., exits: {back: start}}
  r369: {name: Room 369, description: This is a room., exits: {back: start}}
  r370: {name: Room 370, description: This is a room., exits: {back: start}}
  r371: {name: Room 371, description: This is a room., exits: {back: start}}
  r372: {name: Room 372, description: This is a room., exits: {back: start}}
  r373: {name: Room 373, description: This is a room., exits: {back: start}}
  r374: {name: Room 374, description: This is a room., exits: {back: start}}
  r375: {name: Room 375, description: This is a room., exits: {back: start}}
  r376: {name: Room 376, description: This is a room., exits: {back: start}}
  r377: {name: Room 377, description: This is a room., exits: {back: start}}
  r378: {name: Room 378, description: This is a room., exits: {back: start}}
  r379: {name: Room 379, description: This is a room., exits: {back: start}}
  r380: {name: Room 380, description: This is a room., exits: {back: start}}
  r381: {name: Room 381, description: This is a room., exits: {back: start}}
  r382: {name: Room 382, description: This is a room., exits: {back: start}}
  r383: {name: Room 383, description: This is a room., exits: {back: start}}
  r384: {name: Room 384, description: This is a room., exits: {back: start}}
  r385: {name: Room 385, description: This is a room., exits: {back: start}}
  r386: {name: Room 386, description: This is a room., exits: {back: start}}
  r387: {name: Room 387, description: This is a room., exits: {back: start}}
  r388: {name: Room 388, description: This is a room., exits: {back: start}}
  r389: {name: Room 389, description: This is a room., exits: {back: start}}
  r390: {name: Room 390, description: This is a room., exits: {back: start}}
  r391: {name: Room 391, description: This is a room., exits: {back: start}}
  r392: {name: Room 392, description: This is a room., exits: {back: start}}
  r393: {name: Room 393, description: This is a room., exits: {back: start}}
  r394: {name: Room 394, description: This is a room., exits: {back: start}}
  r395: {name: Room 395, description: This is a room., exits: {back: start}}
  r396: {name: Room 396, description: This is a room., exits: {back: start}}
  r397: {name: Room 397, description: This is a room., exits: {back: start}}
  r398: {name: Room 398, description: This is a room., exits: {back: start}}
  r399: {name: Room 399, description: This is a room., exits: {back: start}}
  r400: {name: Room 400, description: This is a room., exits: {back: start}}
  r401: {name: Room 401, description: This is a room., exits: {back: start}}
  r402: {name: Room 402, description: This is a room., exits: {back: start}}
  r403: {name: Room 403, description: This is a room., exits: {back: start}}
  r404: {name: Room 404, description: This is a room., exits: {back: start}}
  r405: {name: Room 405, description: This is a room., exits: {back: start}}
  r406: {name: Room 406, description: This is a room., exits: {back: start}}
  r407: {name: Room 407, description: This is a room., exits: {back: start}}
  r408: {name: Room 408, description: This is a room., exits: {back: start}}
  r409: {name: Room 409, description: This is a room., exits: {back: start}}
  r410: {name: Room 410, description: This is a room., exits: {back: start}}
  r411: {name: Room 411, description: This is a room., exits: {back: start}}
  r412: {name: Room 412, description: This is a room., exits: {back: start}}
  r413: {name: Room 413, description: This is a room., exits: {back: start}}
  r414: {name: Room 414, description: This is a room., exits: {back: start}}
  r415: {name: Room 415, description: This is a room., exits: {back: start}}
  r416: {name: Room 416, description: This is a room., exits: {back: start}}
  r417: {name: Room 417, description: This is a room., exits: {back: start}}
  r418: {name: Room 418, description: This is a room., exits: {back: start}}
  r419: {name: Room 419, description: This is a room., exits: {back: start}}
  r420: {name: Room 420, description: This is a room., exits: {back: start}}
  r421: {name: Room 421, description: This is a room., exits: {back: start}}
  r422: {name: Room 422, description: This is a room., exits: {back: start}}
  r423: {name: Room 423, description: This is a room., exits: {back: start}}
  r424: {name: Room 424, description: This is a room., exits: {back: start}}
  r425: {name: Room 425, description: This is a room., exits: {back: start}}
  r426: {name: Room 426, description: This is a room., exits: {back: start}}
  r427: {name: Room 427, description: This is a room., exits: {back: start}}
  r428: {name: Room 428, description: This is a room., exits: {back: start}}
  r429: {name: Room 429, description: This is a room., exits: {back: start}}
  r430: {name: Room 430, description: This is a room., exits: {back: start}}
  r431: {name: Room 431, description: This is a room., exits: {back: start}}
  r432: {name: Room 432, description: This is a room., exits: {back: start}}
  r433: {name: Room 433, description: This is a room., exits: {back: start}}
  r434: {name: Room 434, description: This is a room., exits: {back: start}}
  r435: {name: Room 435, description: This is a room., exits: {back: start}}
  r436: {name: Room 436, description: This is a room., exits: {back: start}}
  r437: {name: Room 437, description: This is a room., exits: {back: start}}
  r438: {name: Room 438, description: This is a room., exits: {back: start}}
  r439: {name: Room 439, description: This is a room., exits: {back: start}}
  r440: {name: Room 440, description: This is a room., exits: {back: start}}
  r441: {name: Room 441, description: This is a room., exits: {back: start}}
  r442: {name: Room 442, description: This is a room., exits: {back: start}}
  r443: {name: Room 443, description: This is a room., exits: {back: start}}
  r444: {name: Room 444, description: This is a room., exits: {back: start}}
  r445: {name: Room 445, description: This is a room., exits: {back: start}}
  r446: {name: Room 446, description: This is a room., exits: {back: start}}
  r447: {name: Room 447, description: This is a room., exits: {back: start}}
  r448: {name: Room 448, description: This is a room., exits: {back: start}}
  r449: {name: Room 449, description: This is a room., exits: {back: start}}
  r450: {name: Room 450, description: This is a room., exits: {back: start}}
  r451: {name: Room 451, description: This is a room., exits: {back: start}}
  r452: {name: Room 452, description: This is a room., exits: {back: start}}
  r453: {name: Room 453, description: This is a room., exits: {back: start}}
  r454: {name: Room 454, description: This is a room., exits: {back: start}}
  r455: {name: Room 455, description: This is a room., exits: {back: start}}
  r456: {name: Room 456, description: This is a room., exits: {back: start}}
  r457: {name: Room 457, description: This is a room., exits: {back: start}}
  r458: {name: Room 458, description: This is a room., exits: {back: start}}
  r459: {name: Room 459, description: This is a room., exits: {back: start}}
  r460: {name: Room 460, description: This is a room., exits: {back: start}}
  r461: {name: Room 461, description: This is a room., exits: {back: start}}
  r462: {name: Room 462, description: This is a room., exits: {back: start}}
  r463: {name: Room 463, description: This is a room., exits: {back: start}}
  r464: {name: Room 464, description: This is a room., exits: {back: start}}
  r465: {name: Room 465, description: This is a room., exits: {back: start}}
  r466: {name: Room 466, description: This is a room., exits: {back: start}}
  r467: {name: Room 467, description: This is a room., exits: {back: start}}
  r468: {name: Room 468, description: This is a room., exits: {back: start}}
  r469: {name: Room 469, description: This is a room., exits: {back: start}}
  r470: {name: Room 470, description: This is a room., exits: {back: start}}
  r471: {name: Room 471, description: This is a room., exits: {back: start}}
  r472: {name: Room 472, description: This is a room., exits: {back: start}}
  r473: {name: Room 473, description: This is a room., exits: {back: start}}
  r474: {name: Room 474, description: This is a room., exits: {back: start}}
  r475: {name: Room 475, description: This is a room., exits: {back: start}}
  r476: {name: Room 476, description: This is a room., exits: {back: start}}
  r477: {name: Room 477, description: This is a room., exits: {back: start}}
  r478: {name: Room 478, description: This is a room., exits: {back: start}}
  r479: {name: Room 479, description: This is a room., exits: {back: start}}
  r480: {name: Room 480, description: This is a room., exits: {back: start}}
  r481: {name: Room 481, description: This is a room., exits: {back: start}}
  r482: {name: Room 482, description: This is a room., exits: {back: start}}
  r483: {name: Room 483, description: This is a room., exits: {back: start}}
  r484: {name: Room 484, description: This is a room., exits: {back: start}}
  r485: {name: Room 485, description: This is a room., exits: {back: start}}
  r486: {name: Room 486, description: This is a room., exits: {back: start}}
  r487: {name: Room 487, description: This is a room., exits: {back: start}}
  r488: {name: Room 488, description: This is a room., exits: {back: start}}
  r489: {name: Room 489, description: This is a room., exits: {back: start}}
  r490: {name: Room 490, description: This is a room., exits: {back: start}}
  r491: {name: Room 491, description: This is a room., exits: {back: start}}
  r492: {name: Room 492, description: This is a room., exits: {back: start}}
  r493: {name: Room 493, description: This is a room., exits: {back: start}}
  r494: {name: Room 494, description: This is a room., exits: {back: start}}
  r495: {name: Room 495, description: This is a room., exits: {back: start}}
  r496: {name: Room 496, description: This is a room., exits: {back: start}}
  r497: {name: Room 497, description: This is a room., exits: {back: start}}
  r498: {name: Room 498, description: This is a room., exits: {back: start}}
  r499: {name: Room 499, description: This is a room., exits: {back: start}}
