import { BORROWED } from './borrowed.js';
import { FOLDSCAN } from './foldscan.js';
import { gpuJs } from './gpujs.js';
import { lumaGl } from './luma.js';
import { multipass, oneSweep } from './playcanvas.js';
import { tensorflow } from './tensorflow.js';
import { plainTransfer } from './transfers.js';
import { copyKernel, stoneberry } from './webgpu.js';

export const CONTENDERS = {
  ...FOLDSCAN,
  ...BORROWED,
  'copy kernel': copyKernel,
  'plain WebGPU': plainTransfer,
  'PlayCanvas, OneSweep': oneSweep,
  'PlayCanvas, portable': multipass,
  'luma.gl': lumaGl,
  stoneberry,
  'gpu.js, WebGPU': gpuJs('webgpu'),
  'gpu.js, WebGL2': gpuJs('webgl2'),
  'TensorFlow.js': tensorflow,
};

export type ContenderName = keyof typeof CONTENDERS;
